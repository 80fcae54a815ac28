import { defineStore } from 'pinia'
import { ref, watch } from 'vue'
import { useNavigation } from './navigation'

/** The rule that is open beside the screen, so that looking one up never closes a card. */
export const useReference = defineStore('reference', () => {
  const navigation = useNavigation()
  const rule = ref<string | null>(null)
  watch(
    () => navigation.screen,
    () => (rule.value = null),
  )
  return { rule }
})
