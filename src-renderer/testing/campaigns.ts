import assert from 'node:assert/strict'
import { readdirSync, readFileSync, statSync } from 'node:fs'
import { join } from 'node:path'
import type { Driver } from './driver'

const untilListed = (muster: Driver) =>
  muster.page.locator('[aria-busy=true]').first().waitFor({ state: 'hidden' })

export async function manage(muster: Driver, name, item) {
  await untilListed(muster)
  await muster
    .row(name)
    .getByRole('button', { name: muster.t('campaign.manage') })
    .click()
  await muster.page.getByRole('menuitem', { name: muster.t(item), exact: true }).click()
}

export async function openCampaign(muster: Driver, name, filter = {}) {
  await muster.go('campaigns')
  await untilListed(muster)
  await muster.row(name).filter(filter).getByRole('button').first().click()
}

export async function plan(muster: Driver, name) {
  await muster.go('encounters')
  await muster.field('encounter.name').fill(name)
  await muster.button('encounter.create').click()
}

/** The names on the Encounters screen. */
export const encounters = (muster: Driver) => muster.page.locator('.tiles .tile strong')

export function onlyFolderIn(parent) {
  const names = readdirSync(parent)
  assert.equal(names.length, 1, `${parent} holds ${names}`)
  return join(parent, names[0])
}

export const filesIn = (folder) =>
  readdirSync(folder, { recursive: true })
    .map((name) => join(folder, name))
    .filter((path) => statSync(path).isFile())

/** The text of every file that holds a campaign or a pack. */
export function stored({ home }) {
  return readdirSync(home, { recursive: true, encoding: 'utf8' })
    .filter((path) => /^(campaigns|packs).*\.jsonl?$/.test(path))
    .map((path) => [path, readFileSync(join(home, path), 'utf8')])
}
