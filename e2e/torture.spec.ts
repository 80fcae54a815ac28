import { join } from 'node:path'
import alea from 'alea'
import { encounters, onlyFolderIn, plan } from '../src-renderer/testing/campaigns'
import * as gm from '../src-renderer/testing/gm'
import { musterCheck } from './support/check'
import { expect, test } from './support/muster'

const KILLS = Number(process.env.MUSTER_APP_KILLS ?? 2)
const SEED = process.env.MUSTER_TORTURE_SEED ?? '6'

test(`killed ${KILLS} times (seed ${SEED}), the app keeps all that it called saved`, async ({ muster }) => {
  test.setTimeout(60_000 + KILLS * 30_000)
  const random = alea(SEED)
  await gm.createCampaign(muster, 'Road')
  let count = 0

  for (let kill = 0; kill < KILLS; kill++) {
    await plan(muster, `Fight ${++count}`)
    await muster.saved()
    // The kill falls within 20 ms of the next click reaching the page: before, during or after its save.
    await muster.go('encounters')
    await muster.field('encounter.name').fill(`Fight ${count + 1}`)
    const said = []
    const clicked = muster.page.waitForEvent('console', (message) => message.text() === 'clicked')
    muster.page.on('console', (message) => said.push(message.text()))
    await muster.button('encounter.create').evaluate((button) => {
      const status = document.querySelector('[data-testid=save-status]')
      const observer = new MutationObserver(() => console.info(status.textContent.trim()))
      observer.observe(status, { subtree: true, childList: true, characterData: true })
      setTimeout(() => [console.info('clicked'), button.click()])
    })
    await clicked
    await new Promise((resolve) => setTimeout(resolve, random() * 20))
    await muster.kill()
    const promised = said.includes(muster.t('save.saved')) ? count + 1 : count

    expect(musterCheck(onlyFolderIn(join(muster.home, 'campaigns')))).toMatchObject({ status: 0 })
    await muster.launch()
    await muster.go('encounters')
    await encounters(muster).first().waitFor()
    const names = await encounters(muster).allTextContents()
    expect([promised, count + 1]).toContain(names.length)
    count = names.length
    expect(names.reverse()).toEqual(names.map((_, index) => `Fight ${index + 1}`))
  }
})
