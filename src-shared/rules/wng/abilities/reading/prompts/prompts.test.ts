import { describe, expect, test } from 'vitest'
import { HAG, read } from '../../../testing/hag'

/** A timed bonus in short: who gets it, for how long, and on which cards it shows. */
function lasting({ op, who, within = '', do: inner, span, rules }) {
  if (op === 'to') return `>${who}${within} ${inner.map(lasting)}`
  return op === 'bonus' && `${span}(${rules.map(brief).join('; ')})`
}

/** A rule in short: its trigger, whom it is for, its facts, and what it costs. */
function brief({ on, for: group, within, if: facts = [], cost = {}, limit, do: effects }) {
  const terms = Object.entries(cost).map(([what, n]) => `$${n}${what}`)
  const whom = group && `@${group}${within ?? ''}`
  return [on, whom, ...facts, ...terms.sort(), limit && `${limit.uses}/${limit.per}`, ...effects.map(lasting)]
    .filter(Boolean)
    .join(' ')
}

describe.each([
  [
    'each thing that a sentence says has its moment',
    [
      [
        'She adds a six to Deception tests to make Interaction Attacks or to haggle.',
        'test tests:interaction',
        'test tests:deception',
      ],
      [
        'Her owner gains +1 die on Investigate and Tech tests by night.',
        'test @allies owner tests:investigation|tech',
      ],
      ['She adds +1 to Speed in mud and +1 die to odd attacks.', 'attack', 'move'],
      ['It gains +2 dice to Stealth tests and +1 Defence among reeds.', 'test tests:stealth', 'attacked'],
      [
        'The Hag is immune to Fear and all interaction tricks.',
        'condition gains:fear',
        'test @foes tests:interaction',
        'test tests:fear|terror',
      ],
      [
        'Enemies within 4m reduce their Resilience by 2, and they roll Determination blind.',
        'struck @foes4',
        'determination @foes4',
      ],
      [
        'Allies within 6m may reroll odd dice on attacks and on Survival tests.',
        'attack @allies6',
        'test @allies6 tests:survival',
      ],
      [
        'Allies within 9m pass Resolve tests by moonlight. Allies within range cannot suffer Shock.',
        'test @allies9 tests:resolve',
        'damaged @allies9',
      ],
      [
        'mob> When it hits, it croaks. Close Ranks! This mob gains +1 Resolve by night.',
        'hit group',
        'test group tests:resolve',
      ],
    ],
  ],
  [
    'a prompt is for those whom it concerns',
    [
      ['The Hag and any toad within 7m may roll Determination twice.', 'determination @side7'],
      ['Within 4m, her owner gains +1 Resolve by night.', 'test @allies4 owner tests:resolve'],
      ['All Bog Toads within 6m of the Hag add +2 dice to all their attacks.', 'attack @side6'],
      [
        'Toads within 9m gain +1 die to odd attacks. Toads within 3m gain +2 dice to odd attacks.',
        'attack @side9',
      ],
      [
        'Toads within 3m gain +2 dice to odd attacks. Toads within 9m gain +1 die to odd attacks.',
        'attack @side9',
      ],
      ['Attacks against the Hag or another toad within 2m slip.', 'attacked @side2'],
      ['If a friendly Elite is within 5m, the Hag gains +1 Resolve by night.', 'test tests:resolve'],
    ],
  ],
  [
    'a prompt stays off the cards that it has nothing to do with',
    [
      ['When the Hag aims, she may close one eye.', 'attack ranged aimed'],
      ['It may make ranged attacks while in engagement range, if it squats.', 'attack ranged engaged'],
      ['It shrugs at the penalty for being Wounded.', 'test wounded'],
      ['Attacks against GHOULS and WIGHTS gain +1 ED by night.', 'attack other-keyword:GHOUL|WIGHT'],
      ['wrath> Those struck by her hook grow gills.', 'wrath attacking passed'],
    ],
  ],
  [
    'a reaction or a Ruin action is offered when its event comes',
    [
      ['reaction> When an enemy tries to charge the Hag, she may spit.', 'attacked mode:charge $1reflex'],
      ['reaction> When a toad within 4m is slain, she may wail.', 'slain @allies4 $1reflex'],
      [
        'reaction> When an enemy moves or attacks while within 3m, she may trip it.',
        'attack @foes3 $1reflex',
        'move @foes3 $1reflex',
        'any-time $1reflex',
      ],
      ['ruin> Spend 1 Ruin before or after making a ranged attack to sink.', 'attack ranged $1ruin'],
      ['ruin> Spend 2 Ruin after hitting a swimmer to drag it down.', 'hit $2ruin'],
    ],
  ],
  [
    'an action is charged once, and only for an act',
    [
      ['action> Pick a toad within 5m. It swells.', 'action $1combat'],
      ['action> The Hag attempts to activate a psychic power of the bog.', 'action $1rolled'],
      ['reaction> When it is attacked, it may Charge as a Reflexive Action, croaking.', 'attacked $1reflex'],
      ['action> She hums as a Free Action.', 'action'],
      ['reaction> When it fails a Resolve test, its hair falls out.', 'test-failed tests:resolve'],
      ['reaction> When it is attacked, it may bite. It can use this twice per round.', 'attacked 2/round'],
      ['battlecry> As an Action, she calls the fog.', 'first-turn $1combat'],
    ],
  ],
  [
    'the text wins over a heading that does not fit it',
    [
      ['action> Ranged attacks made by the Hag curve.', 'attack ranged'],
      ['action> See the Bog Troll.'],
      [
        'reaction> Enemy PSYKERS within 9m add +1 DN to odd Psychic Mastery tests.',
        'test @foes9 keyword:PSYKER tests:psychic',
      ],
      ['wrath> As a Simple Action, pick a toad.', 'action $1simple'],
      ['battlecry> She rises from the mud. Slow foes are Ambushed.', 'first-turn', 'round-start first-round'],
      ['battlecry> When it charges, the reeds part.', 'first-turn', 'attack mode:charge'],
    ],
  ],
  [
    'moving, falling and closing in have their own moments',
    [
      ['The Hag wades through difficult terrain like a heron.', 'move'],
      ['She can climb wet reeds with one hand.', 'move', 'test tests:athletics'],
      ['The Hag never takes damage from falling into mud.', 'fall'],
      ['When the Hag Sprints, she may fire from the hip.', 'sprint', 'attack ranged sprinting'],
      ['When an enemy becomes Engaged with the Hag, it gags.', 'engages'],
      ['Enemies wading to any spot within 6m reduce their Speed by 1.', 'move @foes6'],
      ['Enemies engaged with the Hag attempting to Fall Back stick fast.', 'move @foes engaged'],
      ['The Hag is immune to Exhausted.', 'exhausted'],
    ],
  ],
  [
    'a text comes in time to be of use',
    [
      ['When the Hag suffers damage, reduce its ED by her warts.', 'struck'],
      ['By night the Hag may Deny the Witch with a cackle.', 'test @foes tests:psychic'],
      ['Any attack targeting them must target her cauldron.', 'attacked @allies'],
      ['battlecry> The Hag sinks, and adds 2 to her Defence until dawn.', 'first-turn fight(attacked)'],
      ['The Hag cannot suffer Bleeding by night.', 'condition gains:bleeding'],
      ['action> On a broom she may charge as a Simple Action.', 'action', 'move'],
      [
        'action> Move the crow. When making a Leadership test, she may use its voice.',
        'action $1combat',
        'test tests:leadership',
      ],
      ['action> She makes a Multi-Attack with every tooth.', 'action $1rolled', 'attack multi-attack'],
      [
        'The Hag ignores abilities that target the mind.',
        'warp',
        'test tests:resolve',
        'condition gains:fear|terror|pinned|frenzied',
        'test @foes tests:intimidation|persuasion|deception',
      ],
      ['battlecry> She howls and Charges. She gains +1 die to that attack.', 'first-turn once(attack)'],
    ],
  ],
  [
    'what is used now and changes later rolls is shown on those rolls',
    [
      [
        'ruin> Spend 1 Ruin to use a psychic power. It is always at the top Power Level.',
        'any-time $1ruin once(test tests:psychic)',
      ],
      [
        'action> As a Simple Action, pick one toad within 4m. Until the start of the Hag’s next turn, it gains +2 dice to melee attacks.',
        'action $1simple >ally4 giver-turn(attack melee)',
      ],
      [
        'ruin> Spend 1 Ruin. All toads within 9m gain +1 Resolve and Speed until the end of the round.',
        'any-time $1ruin >side9 round(test tests:resolve; move)',
      ],
      [
        'action> She eats a newt. For the rest of the scene, she adds +1 die to Determination.',
        'action $1combat fight(determination)',
      ],
      [
        'ruin> Spend 1 Ruin to make a wild attack. This attack inflicts +1 ED.',
        'any-time $1ruin once(attack)',
      ],
      [
        'battlecry> She points at a foe. Her toads gain +1 ED against that enemy.',
        'first-turn >foe fight(attacked)',
      ],
      [
        'ruin> Spend 1 Ruin to hex a foe. The target suffers +1 DN to ranged attacks for 1 round.',
        'any-time $1ruin >foe giver-turn-end(attack ranged)',
      ],
      [
        'At the start of her turn, select a mob within 6m. That mob adds +1 die to any test on its next turn.',
        'turn-start >ally6 next-turn-end(test)',
      ],
      [
        'ruin> Spend 1 Ruin when she inflicts Poisoned on a foe. Until the end of the scene, if that enemy dies, it inflicts a stench.',
        'hit $1ruin >other fight(slain)',
      ],
    ],
  ],
  [
    'a price or a limit is as the text has it',
    [
      ['reaction> Once per round, she may suffer 1 Shock to wail.', 'any-time $1reflex $1shock 1/round'],
      ['ruin> The kettle boils over. It can only be used once a day.', 'any-time $1ruin 1/session'],
      [
        'reaction> When it is attacked, it may use this Reaction to bite. It may use this ability a number of times each round equal to the Tier.',
        'attacked tier/round',
      ],
      [
        'As a Simple Action, you may spend 1 Faith to glow. You cannot use it again until a Regroup.',
        'action $1faith $1simple 1/fight',
      ],
      [
        'When you are Charged, you may spend 1 Glory as a Reflexive Action to spit.',
        'attacked mode:charge $1glory $1reflex',
      ],
      ['annihilation> The first time the Hag is slain, she sprouts.', 'slain 1/fight'],
    ],
  ],
  [
    'a choice that is made as the fight opens holds before its first turn',
    [
      [
        'battlecry> When the battle begins, she greases her hide for +1 Defence by night.',
        'first-turn fight(attacked)',
        'round-start first-round fight(attacked)',
      ],
      [
        'battlecry> Перед боем карга мажется тиной и получает +1 к Защите ночью.',
        'first-turn fight(attacked)',
        'round-start first-round fight(attacked)',
      ],
    ],
  ],
  [
    'whatever a text names is prompted too',
    [
      [
        'When the Hag charges, she gains +1 die by night, as do any toads riding it.',
        'attack @side mode:charge',
      ],
      ['Когда эта угроза атакует, она и всадник получают +1 кубик ночью.', 'attack @side'],
      ['When it kills a swimmer, add +1 to its Resolve by night.', 'kills fight(test tests:resolve)'],
      [
        'When it makes a Multi-Attack, it may spend 1 Ruin to whirl and gain +2 Speed.',
        'attack multi-attack $1ruin turn(move)',
      ],
      ['reaction> After it suffers any damage, it may sulk.', 'damaged $1reflex'],
      [
        'action> She attempts to activate a psychic power. When she uses Smite, it stinks.',
        'action $1rolled',
        'test tests:psychic',
      ],
      [
        'Once per round, when it takes a turn, it may Seize the Initiative for free.',
        'turn-start',
        'seize @side 1/round',
      ],
      ['В начале своего хода она может перехватить инициативу бесплатно.', 'turn-start', 'seize @side'],
    ],
  ],
  [
    'a text comes back for the roll that it calls for, and when its effect is due',
    [
      [
        'action> She makes a DN 3 Medicae test on a toad. If successful, it grows a leg.',
        'action $1combat turn(test tests:medicae)',
      ],
      [
        'ruin> Spend 1 Ruin to sink. At the start of her next turn, she surfaces.',
        'any-time $1ruin once(turn-start)',
      ],
      [
        'ruin> Потратьте 1 Погибель, чтобы нырнуть. В начале своего следующего хода она всплывает.',
        'any-time $1ruin once(turn-start)',
      ],
      ['complication> Her wig slips. This can be negated by a kind word.', 'complication once(turn-start)'],
      [
        'When it hits, the target is netted and needs a Strength test to break free.',
        'hit >other once(turn-start)',
      ],
    ],
  ],
  [
    'an ability is only shown if its event, its price or its limit cannot be kept',
    [
      ['reaction> If a lamp is lit, the Hag may move to it.'],
      ['reaction> Если зажгли лампу, она может подойти.'],
      ['ruin> Spend any amount of Ruin to call as many toads.'],
      ['When she makes a ranged attack, she may spend 1 Ammo to spit twice.'],
      ['Когда эта угроза атакует, она может потратить 1 боеприпас и плюнуть.'],
      ['When she makes a ranged attack, she may pick a dart. Each may only be used once.'],
      ['battlecry> She lays eggs. Later she may spend 1 Ruin to hatch one.'],
      ['action> She stirs the pot. Her Stench rule affects toads too.'],
    ],
  ],
  [
    'an ability is only shown if a rule in it has no moment',
    [
      ['When the Hag aims, she squints. The Hag treats every third action as a dream.'],
      ['When the Hag aims, she squints. The Hag smells of peat.', 'attack ranged aimed'],
    ],
  ],
])('%s', (_title, cases) => {
  test.each(cases)('%s', (line, ...prompts) => {
    const { status, rules } = read(line)
    expect([status, ...rules.map(brief)]).toEqual([prompts.length > 0 ? 'prompted' : 'shown', ...prompts])
  })
})

test.each([
  ['determination> Spend 1 Ruin to roll 5d6; then she hops away.', { dice: 5, cost: 'ruin' }],
  ['determination> Бросьте 5к6 и квакните.', { dice: 5, cost: 'free' }],
  ['determination> Spend 1 Ruin to roll 5d6 on land or 7d6 in mud.', { cost: 'ruin' }],
])('%s keeps what is sure of its roll', (line, roll) => {
  expect(read(line).rules[0].do).toEqual([{ op: 'determination', ...roll }, { op: 'prompt' }])
})

test.each(['HAG IN RAGS', 'DROWNED ONE'])('the small words of the name %s keep their meaning', (name) => {
  const { rules } = read('At the start of her turn, she may spend 1 Ruin to hum.', {}, { ...HAG, name })
  expect(rules.map(brief)).toEqual(['turn-start $1ruin'])
})
