<!-- Links and bundles. -->
