import { readFile, rm } from 'node:fs/promises'
import { basename, join } from 'node:path'
import pLimit from 'p-limit'
import type { FoundDraft } from '@shared/channels/drafts'
import { draftSchema, type StoredDraft } from '@shared/draft'
import { objectIn, tryJson } from '@shared/files/json'
import { formatOf, stamp } from '@shared/formats/stamp'
import { migrateDraft } from '@shared/formats/migrate'
import { say, type Message } from '@shared/locales/message'
import { Refusal } from '@shared/refusal'
import { idSchema, keepingUnknown } from '@shared/schema'
import { indented, makeFolder, namesIn, reading, replaceFile, unreadable, unwritable } from './disk'

/** Stores half-filled forms. Each draft has its own file, so a new one never overwrites an unreadable one. */
export class Drafts {
  private readonly queue = pLimit(1)
  /** The reason why the last write failed, by file. */
  private readonly failures = new Map<string, Message>()

  constructor(private readonly home: string) {}

  read(campaign: string | null, encounter?: string): Promise<FoundDraft> {
    const folder = this.folderOf(campaign, encounter)
    return this.queue(async () => {
      const problems: Message[] = []
      let found: FoundDraft['found'] = null
      for (const file of await reading(folder, namesIn(join(this.home, folder), '.json'))) {
        const path = join(folder, file)
        try {
          found ??= await this.readFile(path)
        } catch (error) {
          problems.push(unreadable(path, error).reason)
        }
      }
      return { found, problems }
    })
  }

  write(campaign: string | null, name: string, draft: StoredDraft | null, encounter?: string): Promise<void> {
    const folder = this.folderOf(campaign, encounter)
    const file = join(folder, `${name}.json`)
    const put = async (): Promise<void> => {
      if (!draft) return rm(join(this.home, file), { force: true })
      await makeFolder(join(this.home, folder))
      await replaceFile(join(this.home, file), indented({ ...stamp('draft'), draft }))
    }
    return this.queue(async () => {
      this.failures.delete(file)
      await put().catch((error: unknown) => {
        const refusal = unwritable(file, error)
        if (draft) this.failures.set(file, refusal.reason)
        throw refusal
      })
    })
  }

  /** The reason why some draft is not on disk, if any. Closing would then lose it. */
  failure(): Promise<Message | undefined> {
    return this.queue(() => [...this.failures.values()][0])
  }

  private folderOf(campaign: string | null, encounter?: string): string {
    if (campaign === null) return join('drafts', 'bestiary')
    return encounter ? join('drafts', 'encounters', campaign, encounter) : join('drafts', 'party', campaign)
  }

  private async readFile(file: string): Promise<FoundDraft['found']> {
    const value = tryJson(await readFile(join(this.home, file), 'utf8'))
    const name = idSchema.safeParse(basename(file, '.json')).data
    const format = formatOf(value, 'draft', file)
    const migrated = format && migrateDraft(objectIn(objectIn(value).draft), format)
    const draft = keepingUnknown(draftSchema).safeParse(migrated).data
    if (!name || !draft) throw new Refusal(say('draft.not-understood', { file }))
    return { name, draft }
  }
}
