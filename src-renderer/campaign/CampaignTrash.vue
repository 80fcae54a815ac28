<script setup lang="ts">
import type { CampaignListing } from '@shared/channels/campaigns'
import { useCampaignList } from './campaign-list'

defineProps<{ listings: CampaignListing[] }>()
const campaignList = useCampaignList()
</script>

<template>
  <details>
    <summary class="caption">{{ $t('campaign.in-trash', { n: listings.length }) }}</summary>
    <ul class="tiles">
      <li v-for="each in listings" :key="each.folder" :aria-label="each.name">
        <div class="grow">
          <p class="clipped">{{ each.name }}</p>
          <p v-if="'problem' in each" class="dim">{{ $say(each.problem) }}</p>
        </div>
        <button class="button small" @click="campaignList.untrash(each.folder)">
          {{ $t('campaign.untrash') }}
        </button>
      </li>
    </ul>
  </details>
</template>
