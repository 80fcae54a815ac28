import { spawn } from 'node:child_process'
import { createHash } from 'node:crypto'
import { once } from 'node:events'
import { cpSync, readdirSync, readFileSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { createInterface } from 'node:readline'
import alea from 'alea'
import { build } from 'vite'
import { expect, test } from 'vitest'
import { countTo } from '@shared/lists'
import { campaignWith, computer } from '../testing/campaign'
import { scratch } from '../testing/folders'
import { draftAt, encountersAt, packAt, WORKS } from '../testing/torture'
import { readFolder } from './campaigns/files'
import { loadFromCheckpoint } from './campaigns/load'
import { exportCampaign } from './campaigns/manage'
import { readPictures } from './campaigns/pictures'
import { Drafts } from './drafts'
import { packsOf } from './packs/packs'
import { damageReport } from './recovery/report'
import { recordsAt, scanHistory } from './recovery/scan'

const KILLS = Number(process.env.MUSTER_STORAGE_KILLS ?? 2 * WORKS.length)
const SEED = process.env.MUSTER_TORTURE_SEED ?? '6'
/** Then a new campaign is begun, so that checking its whole history stays quick. */
const KILLS_PER_CAMPAIGN = 16
const FORMAT_1 = join(import.meta.dirname, '../../e2e/fixtures/format-1-wng')

async function bundleVictim() {
  const outDir = scratch({ 'package.json': { type: 'module' } })
  await build({
    configFile: false,
    logLevel: 'error',
    resolve: { alias: { '@shared': join(import.meta.dirname, '../../src-shared') } },
    ssr: { noExternal: true },
    build: { ssr: join(import.meta.dirname, '../testing/victim.ts'), outDir, minify: true },
  })
  return join(outDir, 'victim.js')
}

/** Lets it do its work once, to learn how long that takes, and kills it that far into a later round or less. */
async function runAndKill(args, random) {
  const victim = spawn(process.execPath, args, { stdio: ['ignore', 'pipe', 'inherit'] })
  const [ended, said] = [once(victim, 'close'), []]
  const [rounds, share] = [1 + Math.floor(random() * 2), random()]
  let took = 0
  createInterface({ input: victim.stdout }).on('line', (line) => {
    const [word, value] = line.split(' ')
    said.push([word, value])
    if (word === 'took') took = Number(value)
    // Each round begins with an append of its own.
    if (word === 'doing' && said.filter(([each]) => each === 'doing').length === 2 * rounds + 2) {
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, share * took)
      victim.kill('SIGKILL')
    }
  })
  expect(await ended).toEqual([null, 'SIGKILL'])
  return (word) => said.flatMap(([each, value]) => (each === word ? [value] : []))
}

/** Resolves to the number of its changes. */
async function expectWhole(files) {
  const found = await scanHistory(files)
  const line = found.lineage.changesUpTo(found.newest.id)
  expect([damageReport(found), found.lineage.standIns, found.lineage.tips.length]).toEqual([[], [], 1])
  expect(line.map(({ id }) => id)).toEqual(countTo(line.length).map((n) => `c${n}`))
  expect(recordsAt(found, found.newest.id).encounter).toEqual(encountersAt(line.length))
  return line.length
}

async function expectPromisesKept({ root, folder, path, restart }, said) {
  const newest = (word) => Math.max(0, ...said(word).map(Number))
  const changes = await expectWhole(await readFolder(path))
  expect(changes).toBeGreaterThanOrEqual(newest('change'))
  expect((await loadFromCheckpoint(path)).state.records.encounter).toEqual(encountersAt(changes))

  const campaigns = restart()
  const backups = campaigns.backupsOf(folder)
  const held = [0]
  for (const { file } of await backups.list()) held.push(await expectWhole(await backups.read(file)))
  expect(Math.max(...held)).toBeGreaterThanOrEqual(newest('backup'))

  const imported = (await campaigns.registry.entries()).filter((entry) => entry !== folder)
  expect(imported).toEqual(expect.arrayContaining(said('import')))
  for (const each of imported.map((entry) => join(campaigns.registry.root, entry))) {
    expect(await expectWhole(await readFolder(each))).toBe(1)
    rmSync(each, { recursive: true })
  }

  const packs = packsOf(root)
  const [listed] = await packs.list()
  const pack = listed && (await packs.read(listed.file))
  const version = Number(pack?.creatures[0].name ?? 0)
  expect(version).toBeGreaterThanOrEqual(newest('pack'))
  if (pack) expect(pack).toEqual(packAt(version))

  const { found, problems } = await new Drafts(root).read(null)
  const typed = Number(found?.draft.creature.name ?? 0)
  expect(typed).toBeGreaterThanOrEqual(newest('draft'))
  expect([found?.draft, problems]).toEqual([found ? draftAt(typed) : undefined, []])

  const pictures = await readPictures(path)
  expect([...pictures.keys()]).toEqual(expect.arrayContaining(said('picture')))
  for (const [name, bytes] of pictures)
    expect(name).toBe(`${createHash('sha256').update(bytes).digest('hex')}.png`)
}

/** Opens a campaign of format 1, wherever its migration stopped. The old checkpoint must then be in a backup. */
async function migratedIn(home) {
  const campaigns = computer(home).restart()
  const { records, report } = await campaigns.open('old')
  const backups = campaigns.backupsOf('old')
  const kept = await Promise.all((await backups.list()).map(({ file }) => backups.read(file)))
  const before = readFileSync(join(FORMAT_1, 'campaign.json'))
  expect([report, kept.some(({ checkpoint }) => before.equals(checkpoint))]).toEqual([[], true])
  return records
}

async function expectMigrationsFinish({ root }, migrated) {
  for (const name of readdirSync(root).filter((each) => each.startsWith('older-'))) {
    expect(await migratedIn(join(root, name))).toEqual(migrated)
    rmSync(join(root, name), { recursive: true })
  }
}

test(
  `killed ${KILLS} times (seed ${SEED}), storage keeps all that it acknowledged, and no part of the rest`,
  { timeout: 60_000 + KILLS * 5_000 },
  async () => {
    const [victim, random, source] = [await bundleVictim(), alea(SEED), await campaignWith()]
    const bytes = await exportCampaign(source.campaigns, source.folder)
    const exported = join(scratch({ 'a.muster-campaign': bytes }), 'a.muster-campaign')
    const undisturbed = scratch()
    cpSync(FORMAT_1, join(undisturbed, 'campaigns', 'old'), { recursive: true })
    const migrated = await migratedIn(undisturbed)
    const killedDuring = Object.fromEntries(WORKS.map((work) => [work, 0]))
    let [campaign, acknowledged] = [undefined, 0]
    for (let kill = 0; kill < KILLS; kill++) {
      if (kill % KILLS_PER_CAMPAIGN === 0) campaign = await campaignWith()
      const work = WORKS[kill % WORKS.length]
      const said = await runAndKill(
        [victim, campaign.root, campaign.folder, work, exported, FORMAT_1],
        random,
      )
      await expectPromisesKept(campaign, said)
      await expectMigrationsFinish(campaign, migrated)
      killedDuring[said('doing').at(-1)] += 1
      acknowledged += said('change').length
    }
    expect(acknowledged).toBeGreaterThanOrEqual(2 * KILLS)
    if (process.env.MUSTER_STORAGE_KILLS) console.log({ killedDuring, acknowledged })
  },
)
