// An invented round of One Night Ultimate Werewolf. In the centre: a Werewolf and two Villagers.
// At night Tobin, the lone wolf, sees a Villager in the centre; Maren sees Tobin's card; Priya robs Tobin;
// Oskar swaps Maren and Juno; and Juno wakes to find the Seer's card.

export const TITLE = 'The robber’s alibi';
export const NARRATOR = 'Narrator';

/** In seating order, left to right. */
export const CAST = ['Maren', 'Tobin', 'Juno', 'Oskar', 'Priya'] as const;
export type Character = (typeof CAST)[number];
export type Speaker = Character | typeof NARRATOR;

export const OUTCOME: Record<Character, { startRole: string; endRole: string; votedFor: Character }> = {
  Maren: { startRole: 'Seer', endRole: 'Insomniac', votedFor: 'Priya' },
  Tobin: { startRole: 'Werewolf', endRole: 'Robber', votedFor: 'Priya' },
  Juno: { startRole: 'Insomniac', endRole: 'Seer', votedFor: 'Priya' },
  Oskar: { startRole: 'Troublemaker', endRole: 'Troublemaker', votedFor: 'Tobin' },
  Priya: { startRole: 'Robber', endRole: 'Werewolf', votedFor: 'Tobin' },
};

/** What the speaker's hands do: point at someone, touch their own chest, shrug, or just move with the words. */
export type Gesture = Character | 'self' | 'shrug' | 'talk';
export type Line = readonly [speaker: Speaker, gesture: Gesture, text: string];

/** A few, such as "Well, there we have it", are left open on purpose: only the hands say what they mean. */
export const LINES: readonly Line[] = [
  [NARRATOR, 'talk', 'Everyone, wake up. You have four minutes before the vote.'],
  ['Oskar', 'talk', 'Good morning, lovely people.'],
  ['Maren', 'Juno', 'Juno, you look worried. What were you?'],
  ['Juno', 'self', 'I was a Villager. I slept like a log.'],
  ['Oskar', 'Priya', 'Priya, what about you?'],
  ['Priya', 'self', "I was the Robber. I robbed Juno, so now I'm the Villager."],
  ['Juno', 'talk', 'Huh. Okay.'],
  ['Maren', 'Tobin', 'Tobin, tell us your role. Take your time.'],
  ['Tobin', 'self', "I'm the other Villager."],
  ['Maren', 'Tobin', "No, you're not. You're lying."],
  ['Maren', 'self', "I'm the Seer. I looked at Tobin's card and I saw a Werewolf."],
  ['Oskar', 'Tobin', 'Well, there we have it.'],
  ['Tobin', 'shrug', "I'm not a Werewolf! I never even opened my eyes."],
  ['Priya', 'Tobin', 'I believe Maren. Tobin is definitely the Werewolf.'],
  ['Tobin', 'Maren', 'Why did you wait until I had spoken?'],
  ['Maren', 'shrug', 'Because I wanted to see if you would lie.'],
  ['Tobin', 'Maren', 'I think Maren is a Werewolf, and the Seer is in the middle.'],
  ['Maren', 'shrug', 'Oh, for goodness sake.'],
  ['Juno', 'Maren', 'No, Maren is telling the truth. I trust her.'],
  ['Tobin', 'Juno', 'How could a Villager possibly know that?'],
  ['Juno', 'talk', 'Just a feeling.'],
  ['Priya', 'Tobin', "Let's all vote for Tobin and be done with it."],
  ['Maren', 'Oskar', "Wait. Oskar, you've been quiet. What did you do?"],
  ['Oskar', 'self', 'I was the Troublemaker, naturally.'],
  ['Priya', 'Oskar', 'Which two cards did you move?'],
  ['Oskar', 'Tobin', 'I switched Tobin and Maren.'],
  ['Maren', 'shrug', 'You have got to be kidding.'],
  ['Tobin', 'self', 'In that case, yes, I was the Werewolf.'],
  ['Tobin', 'talk', 'I was alone, so I looked in the middle and saw a Villager.'],
  ['Tobin', 'Maren', 'And now Maren has my card. Maren is the Werewolf!'],
  ['Maren', 'shrug', "It's not me! I'm the one who caught him."],
  ['Tobin', 'Maren', 'Everybody vote for Maren.'],
  ['Priya', 'Maren', "Fine by me. Sorry, Maren, you're the wolf now."],
  ['Maren', 'Oskar', 'Oskar, is that really what you did?'],
  ['Oskar', 'talk', 'No. I just wanted to hear him say it.'],
  ['Tobin', 'talk', 'Oh, come on!'],
  ['Oskar', 'Juno', 'I actually switched Maren and Juno. I never touched Tobin.'],
  ['Oskar', 'Tobin', 'So Tobin is still the Werewolf, and he just admitted it.'],
  ['Priya', 'Tobin', 'Perfect. We kill Tobin.'],
  ['Tobin', 'talk', 'I am never playing with you people again.'],
  [NARRATOR, 'talk', 'Two minutes left.'],
  ['Juno', 'Priya', 'Priya, which card did you take from me?'],
  ['Priya', 'shrug', 'I told you. I robbed you and saw a Villager.'],
  ['Juno', 'Priya', 'Are you completely sure?'],
  ['Priya', 'talk', 'Yes, completely sure.'],
  ['Juno', 'self', 'I was never a Villager. I was the Insomniac.'],
  ['Maren', 'talk', 'Oh, wow.'],
  ['Juno', 'talk', 'I checked my card at the end of the night, and I saw the Seer.'],
  ['Juno', 'Oskar', "That matches Oskar's switch, so Oskar and Maren are both good."],
  ['Juno', 'Priya', "But Priya never robbed me. She's been lying from the start."],
  ['Tobin', 'Priya', 'Over there, everyone. Over there.'],
  ['Priya', 'shrug', "I'm not lying! Why would I make that up?"],
  ['Maren', 'Priya', 'You only said Villager after Juno said it first.'],
  ['Oskar', 'Priya', 'Then who did you rob, Priya?'],
  ['Priya', 'Juno', 'Juno changed her story, not me. She could be the second Werewolf.'],
  ['Tobin', 'Juno', "She can't be. Nobody else woke up with me."],
  ['Juno', 'Priya', "I think Priya robbed Tobin, and she's the Werewolf now."],
  ['Tobin', 'self', "Wait, so I'm the Robber? I'm on the village team!"],
  ['Maren', 'Priya', "She did jump on Tobin very fast. That's suspicious."],
  ['Priya', 'self', "Okay, fine. I robbed Oskar. I'm the Troublemaker now."],
  ['Priya', 'shrug', "I was only testing Juno. I swear I'm on your side."],
  ['Oskar', 'shrug', 'That could be true. I bluffed too, and I am innocent.'],
  ['Priya', 'shrug', 'Well, there we have it.'],
  ['Maren', 'Priya', "Then why didn't you back Oskar up when he claimed?"],
  ['Priya', 'talk', "I don't know. It all went so fast."],
  ['Tobin', 'Priya', "That's her second story. She's got my Werewolf card."],
  [NARRATOR, 'talk', 'Thirty seconds.'],
  ['Priya', 'Tobin', "Don't listen to him. He's the only one who admitted to being a wolf."],
  ['Oskar', 'Tobin', "I still think it's Tobin. He would say anything."],
  ['Tobin', 'shrug', "It's not me any more, I promise."],
  ['Juno', 'Maren', 'Maren, who are you voting for?'],
  ['Maren', 'Priya', "Priya. She lied twice, and I think she's the Werewolf."],
  ['Juno', 'Priya', 'Then we need three. Tobin, point at Priya with us.'],
  ['Priya', 'shrug', "Please don't. You're making a huge mistake."],
  [NARRATOR, 'talk', 'Time is up. Three, two, one, vote!'],
];
