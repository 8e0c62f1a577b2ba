:#

n85map"Identityb
map
