<script setup lang="ts">
import { onMounted, useTemplateRef } from 'vue'
import { markFault, useForm } from './form'

/** Takes the focus on mount if it is empty or `focused` is set. */
const { name, focused } = defineProps<{ name: string; focused?: boolean }>()
const text = defineModel<string>({ required: true })

const form = useForm()
const input = useTemplateRef('input')
markFault(input, () => form.faultAt(name))
onMounted(() => (focused || !text.value) && input.value?.focus())
</script>

<template>
  <input ref="input" v-model="text" :name="name" aria-required="true" placeholder=" " />
</template>
