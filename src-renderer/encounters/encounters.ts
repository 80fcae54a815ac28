import { duplicateEncounter } from '@shared/campaign/duplicate'
import { deleteEncounter, planEncounter, renameEncounter } from '@shared/campaign/edits'
import { fightAsMarkdown } from '@shared/campaign/markdown'
import { noteOn } from '@shared/campaign/notes'
import { groupOf, setGroup, swapPlaces } from '@shared/campaign/outline'
import { fightAsItEnded } from '@shared/campaign/fight-as-it-ended'
import { say, type Message } from '@shared/locales/message'
import { translate } from '@shared/locales/translate'
import type { Encounter } from '@shared/rules/fight/scene'
import { useNavigation } from '../core/navigation'
import { useNotices } from '../core/notices'
import { usePreferences } from '../core/preferences'
import { call } from '../core/bridge'
import { useCampaign } from '../core/campaign/campaign'
import { newId } from '../core/ids'
import { saveNote } from '../party/note'

// Actions on whole encounters.

function names(): Set<string> {
  return new Set(Object.values(useCampaign().records?.encounter ?? {}).map(({ name }) => name))
}

function firstFreeName(numbered: (n: number) => Message, from: number): string {
  const [taken, { language }] = [names(), usePreferences()]
  for (let n = from; ; n += 1) {
    const name = translate(language, numbered(n))
    if (!taken.has(name)) return name
  }
}

export function defaultName(): string {
  return firstFreeName((n) => say('encounter.default-name', { n }), names().size + 1)
}

/** Plans an encounter, and goes to it. */
export function newEncounter(typed = ''): void {
  const [id, name] = [newId(), typed.trim() || defaultName()]
  useCampaign().edit(say('encounter.planned', { name }), (records) => planEncounter(records, id, name))
  useNavigation().go('tracker', id)
}

/** Recorded in the encounter's own scope: in any other scope, the rename would block undoing a turn. */
export function rename({ id }: Encounter, typed: string): void {
  const name = typed.trim()
  if (!name) return
  useCampaign().edit(say('encounter.renamed', { name }), (records) => renameEncounter(records, id, name), id)
}

export function moveToGroup({ id, name }: Encounter, typed: string): void {
  const group = typed.trim()
  const label = group ? say('outline.grouped', { name, group }) : say('outline.ungrouped', { name })
  useCampaign().edit(label, (records) => setGroup(records, id, group))
}

export function swap({ id, name }: Encounter, other: string): void {
  useCampaign().edit(say('outline.moved', { name }), (records) => swapPlaces(records, id, other))
}

export async function duplicate({ id: source, name: original }: Encounter): Promise<void> {
  const campaign = useCampaign()
  await campaign.loadFights([source])
  const history = (await campaign.history?.changesOf(source)) ?? []
  if (!campaign.records?.encounter[source]) return
  const name = original.replace(/ \(\d+\)$/, '')
  const copy = { id: newId(), name: firstFreeName((n) => say('encounter.copy-name', { name, n }), 2) }
  campaign.edit(say('encounter.duplicated', { name: copy.name }), (records) => {
    duplicateEncounter(records, source, copy, history)
    setGroup(records, copy.id, groupOf(records, source))
  })
  saveNote(copy.id, noteOn(campaign.records, source))
}

export async function discard({ id, name }: Encounter): Promise<void> {
  await useCampaign().loadFights([id])
  useCampaign().edit(say('common.deleted', { name }), (records) => deleteEncounter(records, id))
}

export async function exportLog({ id, name }: Encounter): Promise<void> {
  await useCampaign().loadFights([id])
  const { records, history } = useCampaign()
  if (!records || !history) return
  const text = fightAsMarkdown(await fightAsItEnded(id, records, history), usePreferences().language)
  useNotices().tellSaved(await call('markdown:save', { name, text }))
}
