import { drawingsOf } from '@shared/campaign/scene'
import { readMapFile } from '@shared/import/maps/map-file'
import type { Picture } from '@shared/import/maps/picture'
import { LIMITS } from '@shared/limits'
import { say } from '@shared/locales/message'
import { Refusal } from '@shared/refusal'
import { required } from '@shared/rules/fight/scene'
import '@shared/rules/space/map'
import type { Grid, Sketch } from '@shared/rules/space/map/schema'
import { useCard } from '../card/card'
import { call } from '../core/bridge'
import { useCampaign } from '../core/campaign/campaign'
import { newId } from '../core/ids'
import { useNavigation } from '../core/navigation'

const BLANK_GRID: Grid = { columns: 20, rows: 15, metres: 1 }

/** Most battle maps are drawn at five feet to the cell. */
const PICTURE_METRES = 1.5

/** Does nothing if the GM has left the fight while the map was being read. */
async function start(prepare: () => Promise<{ grid: Grid; sketches: Sketch[] }>): Promise<void> {
  const [navigation, campaign] = [useNavigation(), useCampaign()]
  const [{ scope }, { history }] = [navigation, campaign]
  const map = await prepare()
  if (navigation.scope === scope && campaign.history?.folder === history?.folder)
    useCard().run({ type: 'start-map', id: newId(), ...map })
}

export function startBlank(): Promise<void> {
  return start(() => Promise.resolve({ grid: BLANK_GRID, sketches: [] }))
}

/** A sound header may be followed by anything, so the whole picture is tried. */
async function requireDecodable({ bytes }: Picture, file: string): Promise<void> {
  const bitmap = await createImageBitmap(new Blob([bytes as Uint8Array<ArrayBuffer>])).catch(() => {
    throw new Refusal(say('map.broken-picture', { file }))
  })
  bitmap.close()
}

function startFromFile(name: string, read: () => Promise<Uint8Array> | Uint8Array): Promise<void> {
  const { folder } = required(useCampaign().history, 'campaign')
  return start(async () => {
    const { columns, rows, sketches, picture } = readMapFile(await read(), name)
    const grid: Grid = { columns, rows, metres: PICTURE_METRES }
    if (picture) {
      await requireDecodable(picture, name)
      grid.picture = {
        x: 0,
        y: 0,
        file: await call('maps:keep-picture', { folder, name, bytes: picture.bytes }),
      }
    }
    return { grid, sketches }
  })
}

export async function startFromDrop(file: File): Promise<void> {
  const limit = LIMITS.fileMegabytes
  if (file.size > limit * 2 ** 20) throw new Refusal(say('limit.file', { file: file.name, limit }))
  await startFromFile(file.name, async () => new Uint8Array(await file.arrayBuffer()))
}

export async function startFromDialog(): Promise<void> {
  const picked = await call('maps:pick', undefined)
  if (picked) await startFromFile(picked.name, () => picked.bytes)
}

export function startFromEncounter(id: string): Promise<void> {
  const campaign = useCampaign()
  return start(async () => {
    await campaign.loadFights([id])
    const records = required(campaign.records, 'campaign')
    const { columns, rows, metres, picture } = required(records.encounter[id]?.map, 'map')
    return {
      grid: { columns, rows, metres, picture },
      sketches: Object.values(drawingsOf(records, id)).filter(({ kind }) => kind !== 'clearing'),
    }
  })
}
