import { defineStore } from 'pinia'
import { shallowRef } from 'vue'

/** The open drawers, oldest first. Only the last one shows. */
export const useDrawers = defineStore('drawers', () => ({ open: shallowRef<symbol[]>([]) }))
