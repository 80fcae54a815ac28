import './core/wake-main'
import { createPinia } from 'pinia'
import { createApp, watchEffect } from 'vue'
import MusterApp from './shell/MusterApp.vue'
import { useNotices } from './core/notices'
import { usePreferences } from './core/preferences'
import { useCampaign } from './core/campaign/campaign'
import './ui/base.css'
import './ui/window.css'
import { installTranslation } from './core/translation'

const app = createApp(MusterApp).use(createPinia())
const [preferences, notices, campaign] = [usePreferences(), useNotices(), useCampaign()]

installTranslation(app, () => preferences.language)
watchEffect(() => (document.documentElement.lang = preferences.language))
watchEffect(() => (document.documentElement.dataset.theme = preferences.current.theme))

// Whatever a handler throws reaches the GM, so none needs its own catch.
app.config.errorHandler = notices.fail
window.addEventListener('unhandledrejection', ({ reason }) => notices.fail(reason))

// Load the fonts while the campaign is read, or the first screen is laid out twice, first in the system's fonts.
for (const font of ['400 1em "IBM Plex Sans"', '600 1em "IBM Plex Sans"', '500 1em Oswald'])
  void document.fonts.load(font)

await preferences.load()
if (preferences.current.campaign) await campaign.open(preferences.current.campaign).catch(notices.fail)
await campaign.loadFights([preferences.current.encounter ?? '']).catch(notices.fail)
app.mount(document.body)
