import { createApp, h, shallowRef } from 'vue'
import type { PlayerBridge, PlayerView } from '@shared/player-view/view'
import { say } from '@shared/locales/message'
import { translate } from '@shared/locales/translate'
import '../ui/base.css'
import { installTranslation } from '../core/translation'
import PlayerScreen from './PlayerScreen.vue'
import './television.css'

declare global {
  interface Window {
    players: PlayerBridge
  }
}

const view = shallowRef<PlayerView>()
window.players.watch((next) => {
  view.value = next
  document.documentElement.lang = next.language
  document.title = translate(next.language, say('players.title'))
})

const app = createApp(() => view.value && h(PlayerScreen, { view: view.value }))
installTranslation(app, () => view.value?.language ?? 'en')
app.mount(document.body)
