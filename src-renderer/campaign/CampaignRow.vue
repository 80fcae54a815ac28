<script setup lang="ts">
import { computed, nextTick, ref, useTemplateRef } from 'vue'
import type { CampaignListing } from '@shared/channels/campaigns'
import { say } from '@shared/locales/message'
import type { MenuItem } from '../core/commands'
import OfferMenu from '../ui/OfferMenu.vue'
import { useCampaign } from '../core/campaign/campaign'
import { useCampaignList } from './campaign-list'

const { listing } = defineProps<{ listing: CampaignListing }>()
const emit = defineEmits<{ backups: [] }>()

const [campaign, campaignList] = [useCampaign(), useCampaignList()]
const [field, tile] = [useTemplateRef('field'), useTemplateRef('tile')]
/** The name being typed. Undefined unless the campaign is being renamed. */
const name = ref<string>()

/** Names repeat when a file is imported twice, or a folder is copied by hand. */
const hasNamesake = computed(() =>
  campaignList.listings?.kept.some(({ folder, name }) => name === listing.name && folder !== listing.folder),
)

async function startRenaming(): Promise<void> {
  name.value = listing.name
  await nextTick()
  field.value?.select()
}

async function endRenaming(to = listing.name): Promise<void> {
  if (to !== listing.name) await campaignList.rename(listing.folder, to)
  name.value = undefined
  await nextTick()
  tile.value?.focus()
}

const items = computed((): MenuItem[] => [
  ...('problem' in listing
    ? []
    : [
        { text: say('campaign.rename'), run: startRenaming },
        { text: say('campaign.duplicate'), run: () => campaignList.duplicate(listing) },
        { text: say('campaign.export'), run: () => campaignList.exportFile(listing) },
      ]),
  { text: say('backup.title'), run: () => emit('backups') },
  { text: say('campaign.show'), run: () => campaignList.showFolder(listing.folder) },
  { text: say('campaign.trash'), run: () => campaignList.trash(listing) },
])
</script>

<template>
  <li :aria-label="listing.name">
    <form v-if="name !== undefined" class="tile renaming" @submit.prevent="endRenaming(name.trim())">
      <input
        ref="field"
        v-model="name"
        class="grow"
        maxlength="120"
        :aria-label="$t('campaign.new-name')"
        @keydown.esc="endRenaming()"
      />
      <button class="button primary" :disabled="!name.trim()">{{ $t('campaign.rename') }}</button>
      <button class="button" type="button" @click="endRenaming()">{{ $t('campaign.cancel') }}</button>
    </form>
    <template v-else>
      <button ref="tile" class="tile" @click="campaignList.open(listing.folder)">
        <span class="words grow">
          <strong class="clipped">{{ listing.name }}</strong>
          <span v-if="listing.place" class="dim clipped" :title="listing.place">{{ listing.place }}</span>
          <span v-if="hasNamesake && listing.changed" class="dim clipped">
            {{ $t('campaign.changed', { when: say('campaign.moment', { at: listing.changed }) }) }}
            <template v-if="!listing.place">· {{ listing.folder }}</template>
          </span>
          <span v-if="'problem' in listing" class="harm">{{ $say(listing.problem) }}</span>
        </span>
        <span v-if="listing.folder === campaign.history?.folder" class="tag warning">{{
          $t('campaign.open')
        }}</span>
        <span v-if="'system' in listing" class="dim">{{ $t(`system.${listing.system}`) }}</span>
      </button>
      <OfferMenu :label="$t('campaign.manage')" :items />
    </template>
  </li>
</template>

<style scoped>
.words {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
}
.renaming {
  gap: 8px;
  padding: 10px;
}
</style>
