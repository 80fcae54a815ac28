<script setup lang="ts">
import { onMounted, shallowRef, useTemplateRef, watchEffect } from 'vue'
import type { BackupListing, CampaignListing } from '@shared/channels/campaigns'
import { call } from '../core/bridge'
import SideDrawer from '../ui/SideDrawer.vue'
import { useCampaignList } from './campaign-list'

const { listing } = defineProps<{ listing: CampaignListing }>()
const campaignList = useCampaignList()
const backups = shallowRef<BackupListing[]>()
const first = useTemplateRef('first')

onMounted(() => first.value?.focus())
watchEffect(async () => {
  if (!campaignList.busy) backups.value = await call('backups:list', { folder: listing.folder })
})
</script>

<template>
  <SideDrawer :title="$t('backup.title')" style="--drawer: 440px">
    <div class="body">
      <strong class="clipped">{{ listing.name }}</strong>
      <p class="dim">{{ $t('backup.help') }}</p>
      <button
        v-if="'system' in listing"
        ref="first"
        class="button"
        @click="campaignList.backUp(listing.folder)"
      >
        {{ $t('backup.make') }}
      </button>
      <p v-if="backups?.length === 0" class="dim">{{ $t('backup.none') }}</p>
      <ul v-else>
        <li v-for="{ file, at, occasion } in backups" :key="file" class="row">
          <span class="grow">
            {{ $t('campaign.moment', { at }) }}<br />
            <span class="dim">{{ $t(`backup-occasion.${occasion}`) }}</span>
          </span>
          <button class="button small" @click="campaignList.restore(listing.folder, file, at)">
            {{ $t('backup.restore') }}
          </button>
        </li>
      </ul>
    </div>
  </SideDrawer>
</template>

<style scoped>
.body {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 12px;
}
li {
  padding: 7px 0;
  border-top: 1px solid var(--line);
}
</style>
