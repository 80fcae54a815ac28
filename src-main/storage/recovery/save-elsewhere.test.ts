import { mkdirSync, readdirSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test, vi } from 'vitest'
import { campaignWith, computer, encountersIn, historyOf, keysIn } from '../../testing/campaign'
import { scratch } from '../../testing/folders'
import { backUpNow } from '../backups/make-backup'
import { addFolder, trashCampaign } from '../campaigns/manage'
import { saveElsewhere } from './save-elsewhere'

describe('saving elsewhere', () => {
  /** `a` is from an earlier run, `b` is saved in this one, and `c` is held. */
  async function stuck(spoil) {
    const campaign = await campaignWith('a')
    const { folder, builder, restart } = campaign
    await campaign.store.close()
    const campaigns = restart()
    const store = await campaigns.store(folder)
    await store.append(builder.plan('b'))
    await store.close()
    await spoil({ ...campaign, campaigns })
    expect(await store.append(builder.plan('c'))).not.toBeNull()
    await expect(trashCampaign(campaigns, folder)).rejects.toThrow('not saved yet')
    const within = scratch()
    const moved = await saveElsewhere(campaigns, folder, within)
    expect(await campaigns.close()).toBeNull()
    expect((await campaigns.open(moved.folder)).records).toEqual(builder.records)

    const other = computer().restart()
    const history = await historyOf(other, await addFolder(other, join(within, readdirSync(within)[0])))
    return {
      told: keysIn(moved.report),
      ids: history.slice(0, -1).map(({ id, standIn }) => (standIn ? 'lost' : id)),
    }
  }

  test('the old folder goes to the trash, so that it is not opened by mistake', async () => {
    const { folder, campaigns } = await campaignWith('a')
    const moved = await saveElsewhere(campaigns, folder, scratch())
    expect([await campaigns.registry.entries(), await campaigns.trash.entries()]).toEqual([
      [moved.folder],
      [folder],
    ])
    expect(moved.unlisted).toBeUndefined()
  })

  test('if the new place cannot be noted, that is told, and tried again on closing', async () => {
    vi.spyOn(console, 'warn').mockImplementation(() => undefined)
    const [{ root, folder, campaigns, restart }, within] = [await campaignWith('a'), scratch()]
    rmSync(root, { recursive: true })
    writeFileSync(root, 'not a folder')
    const moved = await saveElsewhere(campaigns, folder, within)
    expect(moved.unlisted).toContain(readdirSync(within)[0])
    rmSync(root)
    mkdirSync(root)
    await campaigns.close()
    expect(encountersIn(await restart().open(moved.folder))).toBe('a')
  })

  test('from a folder that vanished, the last backup and this run give the whole history', async () => {
    const result = await stuck(async ({ campaigns, folder, path }) => {
      await backUpNow(campaigns, folder)
      rmSync(path, { recursive: true })
    })
    expect(result).toEqual({ told: [], ids: ['c1', 'c2', 'c3', 'c4'] })
  })

  test('with Muster’s whole folder out of use, the records are whole, and the lost history is told', async () => {
    vi.spyOn(console, 'warn').mockImplementation(() => undefined)
    const result = await stuck(({ root }) => {
      rmSync(root, { recursive: true })
      writeFileSync(root, 'not a folder')
    })
    expect(result).toEqual({ told: ['gap-first', 'recoverable', 'state-whole'], ids: ['lost', 'c3', 'c4'] })
  })
})
