// Words that give away a sentence's moment. They are those of `text/words.ts`, with "self" for the threat's
// name, and a sentence has at most 70. The most telling cue comes first.

export type Cue = [RegExp, on: string, ...facts: string[]]

/** These hold whoever the sentence's subject is. */
export const AT_IT: Cue[] = [
  [/^on start (all )?(self|its) (all )?turn/, 'turn-start'],
  [/^on end (all )?(self|its) (all )?turn/, 'turn-end'],
  [/\bon start (all )?round/, 'round-start'],
  [/\bon end (all )?round/, 'round-end'],
  [/psychic power (who|this) target self/, 'attacked', 'psychic'],
  [/\battack (test )?(is )?(make )?(against|targeting|(who|this) target) self/, 'attacked'],
  [/\benemy make (\S+ ){0,2}attack against it\b/, 'attacked'],
  [/^(any )?(\S+ )?weapon (with [^,]* )?self (carry|use|wield)\b/, 'attack'],
  [/^enemy (struck|hit) by (self|attack from self)/, 'hit'],
]

/** These are about the subject. */
export const BY_SUBJECT: Cue[] = [
  [/^(when|if) (\S+ )?(is|would be) slain/, 'slain'],
  [/\bon start (all )?(self|its) turn|\bstart its turn|^when \S+ take turn/, 'turn-start'],
  [/^(when|if) \S+ finish turn/, 'turn-end'],
  [/first turn on any round|^if \S+ start round/, 'round-start'],
  [/^(when|if|after) \S+ kill/, 'kills'],
  [/^(?!.* attack ).*(roll determination|determination (roll|test))/, 'determination'],
  [/peril warp/, 'complication', 'tests:psychic'],
  [/affected by (any )?(\S+ )?psychic power|targeted by psychic/, 'attacked', 'psychic'],
  [/^(?!.*separately).*\b(is|be) (attacked|(selected as )?target(ed)?)\b|^when attack target/, 'attacked'],
  [
    /^(when )?\S+ (may |cannot )?(suffer|take) (maximum|more than|damage|mortal wound|1 or more wound)/,
    'damaged',
  ],
  [
    /^(when|if) \S+ ((successfully )?hit|make successful)|(to|on) (all|any) successful (melee |ranged )?attack/,
    'hit',
  ],
  [/^(when|if) \S+ inflict (1 or more )?(wound|damage)/, 'wounds'],
  [
    /\b(self|its) defence|\+ \d+ (to )?(its )?(defence|resilience)|(on|has|having) (full|heavy) cover/,
    'attacked',
  ],
  [/^(?!.*\b(melee|ranged|immune)\b).*interaction attack/, 'test', 'tests:interaction'],
  [/multi attack and multi action (dn )?penalty/, 'test'],
  [/^(?!.*multi action).*multi attack (dn )?penalty|(penalty|dn) for multi attack/, 'attack', 'multi-attack'],
  [/^(when|if) \S+ (make |take )?charge( action)?( ,|$)/, 'attack', 'mode:charge'],
  [
    /(?<!instead )psychic mastery test|(?<!cannot |its )(activate|use|manifest) (\S+ )?psychic power/,
    'test',
    'tests:psychic',
  ],
  [
    /^(?!.*\bmelee\b).*(ranged (weapon|attack)|\bfire (any|its|all|both)|^(when|if) .*\baim\b)/,
    'attack',
    'ranged',
  ],
  [/^(?!.*\branged\b).*(melee (weapon|attack)|attack with melee)/, 'attack', 'melee'],
  [
    /^(?!.*(attack ap|attack from|enemy attack|reflexive attack))(?=.*\b(\d|may|cannot|dice|reroll|penalty|trait|tier)\b).*(\battack\b|\d ed\b|any ed\b)/,
    'attack',
  ],
  [/^when \S+ make attack|vision penalty|penalty .*(darkness|visual)|heavy (x )?trait/, 'attack'],
  [/^when self (use|wield|fire) [^,]*\bweapon\b/, 'attack'],
  [/\bon its own turn/, 'turn-start'],
  [/^self may deny witch|test to deny witch/, 'test', 'tests:psychic'],
]

/** The threat is the sentence's subject. */
export const OWN =
  /^((when|if|while|after) )?(self|it|they|its|gain|reroll|ignore|\+|attack against|use|make) |^(on|against|due to|while (on|wearing|mounted)) [^,]{1,99} , (self|it|they) /
/** It is about someone else after all, or is a weapon's profile, or is in the stat block already. */
export const NOT_OWN = /\b(owner|included|calculated)\b|\d \+ \d ed \/|\b(if|when) self is within .* they /
/** It changes a test, and does not just name one. */
export const ROLLS =
  /\b(dice|reroll|pass|dn|icon|use)\b.*\btest\b|\btest\b.*\b(dice|reroll|icon|pass)\b|following skill|\+ \d (to )?(its )?(resolve|conviction)|use .* instead its own/

/** "Enemies within 5 m", however the sentence goes on to describe them. */
export const GROUP =
  /^(?:(?:when|while|if) )?(?:all |any )?(?:((?:\S+ ){0,4}?ally|attack target)|(enemy)|anyone|creature|psyker)\b[^,]*?\bwithin (\d+|contagion range)/

/** A follower helps its owner. */
export const OWNER = /\bowner (may )?(gain|reroll)\b|\b(gain|grant|assist) .*\bowner\b/

export const ENGAGES = /^when self become engaged/

export const POISONED = /^(any )?creature (who (is|gain) )?poisoned /

export const ACTIONS: [RegExp, string][] = [
  [/\b(as|with) simple action/, 'simple'],
  [/\b(as|take|with) full (round )?action/, 'full-round'],
  [/\b(as (combat )?|with combat )action\b(?! ruin)/, 'combat'],
  [/\b(as|use (its|this)) (reflexive (action|reaction)|reaction)/, 'reflex'],
]

/** It may choose to do this on its turn. */
export const OWN_ACTION =
  /(^|, )self may (?!.* (when|if|after) ).*\b(as|take) (simple|free|combat|full|full round) action|^once per (turn|round) , self may (?!.*\bwhen\b)|^(if|activate) this (prayer|litany)\b/

/** It makes a test, and no attack or power that would take the action itself. */
export const OWN_TEST = /^(self )?make (?![^,]*\b(attack|psychic|ballistic|weapon)\b)[^,]*\btest\b/

export const OWN_MOVE = /\bself may (move|make)\b/
