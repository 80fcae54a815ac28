<script setup lang="ts" generic="Value extends string">
import { useId } from 'vue'

defineProps<{ legend: string; help: string; options: { value: Value; text: string }[] }>()
const chosen = defineModel<Value>({ required: true })
const name = useId()
</script>

<template>
  <fieldset>
    <legend>{{ legend }}</legend>
    <p class="dim">{{ help }}</p>
    <label v-for="{ value, text } in options" :key="value">
      <input v-model="chosen" type="radio" :name="name" :value="value" />{{ text }}
    </label>
  </fieldset>
</template>

<style scoped>
legend {
  padding: 0;
  font-weight: 600;
}
label {
  display: flex;
  align-items: baseline;
  gap: 8px;
  margin-top: 3px;
  cursor: pointer;
}
input {
  flex: none;
  translate: 0 2px;
}
</style>
