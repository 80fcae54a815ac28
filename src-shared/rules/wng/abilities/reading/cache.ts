import equal from 'fast-deep-equal'
import type { Creature } from '../../creature'
import type { Ask } from './text/phrase'

// A large pack has the same texts on many stat blocks. A reading depends on its stat block only through the questions
// that it asked, so it holds for any other that gives the same answers.

interface Entry<Reading> {
  asked: [question: (creature: Creature) => unknown, answer: unknown][]
  reading: Reading
}

/** More than the largest pack has. The editor adds a text with each key press. */
const MOST_TEXTS = 5000
/** A text that names its owner may read differently for each. */
const MOST_READINGS = 4

export class Readings<Reading> {
  private readonly known = new Map<string, Entry<Reading>[]>()

  /** `key` must stand for all that `read` uses, apart from what it asks of the creature. */
  of(key: string, creature: Creature, read: (ask: Ask) => Reading): Reading {
    const entries = this.known.get(key) ?? []
    const same = entries.find(({ asked }) =>
      asked.every(([question, answer]) => equal(question(creature), answer)),
    )
    if (same) return same.reading

    const asked: Entry<Reading>['asked'] = []
    const reading = read((question) => {
      const answer = question(creature)
      asked.push([question, answer])
      return answer
    })
    if (this.known.size >= MOST_TEXTS) this.known.clear()
    this.known.set(key, [{ asked, reading }, ...entries].slice(0, MOST_READINGS))
    return reading
  }
}
