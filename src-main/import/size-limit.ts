import { LIMITS } from '@shared/limits'
import { say } from '@shared/locales/message'
import { Refusal } from '@shared/refusal'
import { MEGABYTE } from '../storage/disk'

/** Counts the bytes that one import reads and unpacks, and refuses it when there are too many. */
export class SizeLimit {
  private used = 0

  constructor(private readonly megabytes: number = LIMITS.importMegabytes) {}

  add(bytes: number, file: string): void {
    if (this.used + bytes > this.megabytes * MEGABYTE) {
      throw new Refusal(say('limit.import', { file, limit: Math.floor(this.megabytes) }))
    }
    this.used += bytes
  }
}
