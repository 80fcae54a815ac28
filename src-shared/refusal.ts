import { say, type Message } from './locales/message'
import { translate } from './locales/translate'

/** Something that Muster will not do, with a reason that the GM can read in their language. */
export class Refusal extends Error {
  constructor(readonly reason: Message) {
    super(translate('en', reason))
  }
}

export function causeOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error)
}

export function reasonFor(error: unknown): Message {
  return error instanceof Refusal ? error.reason : say('error.unexpected', { cause: causeOf(error) })
}
