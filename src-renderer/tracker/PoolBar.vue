<script setup lang="ts">
import { Minus, Plus } from '@lucide/vue'
import { computed } from 'vue'
import { RULE_SETS, type AnySituation } from '@shared/rules/games'
import { bindCommands } from '../core/commands'
import KeyCap from '../ui/KeyCap.vue'
import { useCard } from '../card/card'
import RuleLink from '../ui/RuleLink.vue'

const { situation } = defineProps<{ situation: AnySituation }>()
const card = useCard()

const rules = computed(() => RULE_SETS[situation.options.system])
/** What the pools can buy in a fight, such as Seize. */
const commands = computed(() =>
  situation.scene.fight ? rules.value.commands(situation).filter(({ common }) => common) : [],
)

bindCommands({
  seize: {
    run: () => commands.value[0] && card.run(commands.value[0].action),
    when: () => commands.value[0],
  },
})
</script>

<template>
  <button
    v-for="({ text, action }, index) in commands"
    :key="index"
    class="button"
    @mousedown.prevent
    @click="card.run(action)"
  >
    {{ $say(text) }}<KeyCap v-if="index === 0" command="seize" />
  </button>
  <span
    v-for="pool in rules.pools(situation)"
    :key="pool.side"
    class="pool"
    role="group"
    :aria-label="$say(pool.text)"
  >
    <RuleLink :rule="pool.rule" class="dim">{{ $say(pool.text) }}</RuleLink>
    <b :class="pool.side === 'party' ? 'warning' : 'harm'" :title="$t('pool.cap', { n: pool.max })">{{
      pool.value
    }}</b>
    <button
      data-repeatable
      :title="$t('pool.lower', { what: pool.text })"
      :disabled="pool.value === 0"
      @mousedown.prevent
      @click="card.run(pool.lower)"
    >
      <Minus :size="14" />
    </button>
    <button
      data-repeatable
      :title="$t('pool.raise', { what: pool.text })"
      :disabled="pool.value === pool.max"
      @mousedown.prevent
      @click="card.run(pool.raise)"
    >
      <Plus :size="14" />
    </button>
  </span>
</template>

<style scoped>
.pool {
  display: flex;
  flex: none;
  align-items: center;
  height: 32px;
  padding: 0 2px 0 9px;
  border: 1px solid var(--line);
  border-radius: 6px;
}
b {
  min-width: 24px;
  font: 500 18px var(--display);
  text-align: center;
}
.pool button {
  display: grid;
  place-items: center;
  width: 20px;
  height: 26px;
  border-radius: 4px;
}
.pool button:hover:enabled {
  background: var(--raised);
}
</style>
