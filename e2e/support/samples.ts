/** From the Campaigns screen to the sample's paused fight, in round 2 and on a player character's turn. */
export async function openSample(muster, system) {
  await muster.button(`sample.open.${system}`).click()
  await muster.acting.waitFor()
  await muster.saved()
}

export async function openEncounter(muster, name) {
  await muster.go('encounters')
  await muster.row(name).getByRole('button', { name, exact: true }).click()
  await muster.page.getByRole('heading', { name, level: 1 }).waitFor()
}
