<script setup lang="ts">
import type { CampaignListing } from '@shared/channels/campaigns'
import { useLibrary } from './library'

defineProps<{ listings: CampaignListing[] }>()
const library = useLibrary()
</script>

<template>
  <details>
    <summary class="caption">{{ $t('campaign.in-trash', { n: listings.length }) }}</summary>
    <ul class="tiles">
      <li v-for="{ folder, name } in listings" :key="folder" :aria-label="name">
        <span class="grow clipped">{{ name }}</span>
        <button class="button small" @click="library.untrash(folder)">{{ $t('campaign.untrash') }}</button>
      </li>
    </ul>
  </details>
</template>
