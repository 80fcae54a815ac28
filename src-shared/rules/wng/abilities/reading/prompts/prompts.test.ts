import { describe, expect, test } from 'vitest'
import { read } from '../../../testing/hag'

/** A rule in short: its trigger, whom it is for, its facts, and what it costs. */
function brief({ on, for: group, within, if: facts = [], cost = {}, limit }) {
  const terms = Object.entries(cost).map(([what, n]) => `$${n}${what}`)
  const whom = group && `@${group}${within ?? ''}`
  return [on, whom, ...facts, ...terms.sort(), limit && `${limit.uses}/${limit.per}`]
    .filter(Boolean)
    .join(' ')
}

describe.each([
  [
    'each thing that a sentence says has its moment',
    [
      ['It gains +2 dice to Stealth tests and +1 Defence among reeds.', 'test tests:stealth', 'attacked'],
      [
        'The Hag is immune to Fear and all interaction tricks.',
        'condition gains:fear',
        'test @foes tests:interaction',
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
    'an action is charged once, and only for a deed',
    [
      ['action> Pick a toad within 5m. It swells.', 'action $1combat'],
      ['action> The Hag attempts to activate a psychic power of the bog.', 'action'],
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
      ['The Hag is immune to Exhausted.', 'exhausted'],
    ],
  ],
  [
    'a text comes in time to be of use',
    [
      ['When the Hag suffers damage, reduce its ED by her warts.', 'struck'],
      ['By night the Hag may Deny the Witch with a cackle.', 'test @foes tests:psychic'],
      ['Any attack targeting them must target her cauldron.', 'attacked @allies'],
      [
        'battlecry> The Hag sinks, and adds 2 to her Defence until dawn.',
        'first-turn',
        'attacked first-round',
      ],
      ['The Hag cannot suffer Bleeding by night.', 'condition gains:bleeding'],
      ['action> On a broom she may charge as a Simple Action.', 'action', 'move'],
      [
        'action> Move the crow. When making a Leadership test, she may use its voice.',
        'action $1combat',
        'test tests:leadership',
      ],
      ['action> She makes a Multi-Attack with every tooth.', 'action', 'attack multi-attack'],
      [
        'The Hag ignores abilities that target the mind.',
        'attacked psychic',
        'test tests:fear|terror',
        'test @foes tests:intimidation|persuasion|deception',
      ],
      [
        'battlecry> She howls and Charges. She gains +1 die to that attack.',
        'first-turn',
        'attack mode:charge first-round',
      ],
    ],
  ],
  [
    'a price or a limit is as the text has it',
    [
      ['ruin> Spend any amount of Ruin to call as many toads.', 'any-time'],
      ['ruin> The kettle boils over. It can only be used once a day.', 'any-time $1ruin 1/session'],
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
