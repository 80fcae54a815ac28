<script setup lang="ts">
import { keysOf } from '@shared/lists'
import { computed } from 'vue'
import { sayRuleName } from '@shared/rules/fight/step'
import { fold, wordsOf } from '@shared/text'
import { useCampaign } from '../core/campaign/campaign'
import { useKeptSearch } from '../core/kept-search'
import { PANELS } from '../games/panels'
import { useTranslation } from '../core/translation'
import CampaignOptions from './CampaignOptions.vue'
import { RULE_KEYS } from '../core/reference'
import { chapterOf } from './chapters'
import { explain } from './explain'
import RuleText from './RuleText.vue'

const campaign = useCampaign()
const { $say, $sorted } = useTranslation()
const query = useKeptSearch('rules')

const alphabetical = computed(() => $sorted(RULE_KEYS, sayRuleName))
const searchable = computed(
  () =>
    new Map(
      RULE_KEYS.map((key) => [key, fold([key, sayRuleName(key), ...explain(key)].map($say).join(' '))]),
    ),
)

const chapters = computed(() => {
  const words = wordsOf(query.value)
  const matching = alphabetical.value.filter((key) =>
    words.every((word) => searchable.value.get(key)?.includes(word)),
  )
  const systems = campaign.settings ? [campaign.settings.options.system] : keysOf(PANELS)
  return [...new Set(systems.flatMap((system) => PANELS[system].chapters))]
    .map((id) => ({
      id,
      rules: matching.filter((key) => systems.some((system) => chapterOf(key, system) === id)),
    }))
    .filter(({ rules }) => rules.length > 0)
})

function show(key: string): void {
  document.getElementById(key)?.scrollIntoView()
}
</script>

<template>
  <div class="columns">
    <div class="column">
      <header class="lead row">
        <input
          v-model="query"
          class="grow"
          type="search"
          :aria-label="$t('rules.search')"
          :placeholder="$t('rules.search')"
        />
      </header>
      <div class="scrolls contents">
        <template v-for="{ id, rules } in chapters" :key="id">
          <h2 class="caption">{{ $t(`chapter.${id}`) }}</h2>
          <button v-for="key in rules" :key="key" @click="show(key)">{{ $say(sayRuleName(key)) }}</button>
        </template>
      </div>
    </div>
    <div class="column">
      <div v-if="chapters.length > 0" class="scrolls" tabindex="0">
        <article v-for="key in chapters.flatMap(({ rules }) => rules)" :id="key" :key="key">
          <header class="row">
            <h3 class="grow">{{ $say(sayRuleName(key)) }}</h3>
            <span class="tag">{{ key }}</span>
          </header>
          <RuleText :rule="key" />
        </article>
      </div>
      <p v-else class="empty">{{ $t('rules.no-match') }}</p>
    </div>
    <section class="column right" :aria-label="$t('rules.options')">
      <div class="section">
        <h2 class="caption">{{ $t('rules.options') }}</h2>
        <CampaignOptions />
      </div>
    </section>
  </div>
</template>

<style scoped>
.columns {
  --left-column: 270px;
  --right-column: 350px;
}
@media (width < 1100px) {
  .columns {
    --left-column: 210px;
    --right-column: 280px;
  }
}
.contents h2 {
  padding: 12px 14px 4px;
}
.contents button {
  display: block;
  width: 100%;
  padding: 3px 14px;
}
.contents button:hover {
  background: var(--raised);
}
article {
  padding: 12px 20px 14px;
  border-bottom: 1px solid var(--line);
}
h3 {
  font-size: 19px;
}
</style>
