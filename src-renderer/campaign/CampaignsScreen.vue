<script setup lang="ts">
import { FileInput, FolderOpen } from '@lucide/vue'
import { computed, onMounted, ref } from 'vue'
import { useNavigation } from '../core/navigation'
import { usePreferences } from '../core/preferences'
import SampleCampaigns from '../samples/SampleCampaigns.vue'
import BackupsDrawer from './BackupsDrawer.vue'
import { useCampaign } from '../core/campaign/campaign'
import CampaignRow from './CampaignRow.vue'
import CampaignTrash from './CampaignTrash.vue'
import SyncConflictPanel from './SyncConflictPanel.vue'
import { useCampaignList } from './campaign-list'
import NewCampaign from './NewCampaign.vue'

const [campaign, campaignList, navigation] = [useCampaign(), useCampaignList(), useNavigation()]
onMounted(campaignList.refresh)

/** The campaign that was open last is in the trash, though the GM did not put it there. */
const isLastInTrash = computed(() =>
  campaignList.listings?.trashed.some(({ folder }) => folder === usePreferences().current.campaign),
)

const backupsOf = ref<string>()
const backedUp = computed(() => campaignList.listings?.kept.find(({ folder }) => folder === backupsOf.value))
</script>

<template>
  <div class="sheet-of-cards">
    <div v-if="campaignList.listings" class="listings" :aria-busy="campaignList.busy">
      <SyncConflictPanel v-if="campaign.syncConflict" :conflict="campaign.syncConflict" />
      <CampaignTrash v-if="isLastInTrash" :listings="campaignList.listings.trashed" open />
      <section v-if="campaignList.listings.kept.length > 0">
        <h2 class="caption">{{ $t('campaign.yours') }}</h2>
        <ul class="tiles">
          <CampaignRow
            v-for="each in campaignList.listings.kept"
            :key="each.folder"
            :listing="each"
            @backups="backupsOf = each.folder"
          />
        </ul>
      </section>
      <section v-else class="welcome">
        <h2>{{ $t('campaign.welcome') }}</h2>
        <p class="dim">{{ $t('campaign.welcome-text') }}</p>
        <SampleCampaigns />
      </section>
      <div class="row wrap">
        <button
          v-if="campaignList.listings.kept.length === 0"
          class="button"
          @click="navigation.go('bestiary')"
        >
          {{ $t('campaign.import-first') }}
        </button>
        <button class="button" @click="campaignList.importFile()">
          <FileInput :size="16" />{{ $t('campaign.import') }}
        </button>
        <button class="button" @click="campaignList.openFolder()">
          <FolderOpen :size="16" />{{ $t('campaign.open-folder') }}
        </button>
        <span class="dim" role="status">{{ campaignList.busy ? $t('campaign.busy') : '' }}</span>
      </div>
      <SampleCampaigns v-if="campaignList.listings.kept.length > 0" />
      <CampaignTrash
        v-if="campaignList.listings.trashed.length > 0 && !isLastInTrash"
        :listings="campaignList.listings.trashed"
      />
    </div>
    <NewCampaign class="aside" />
    <BackupsDrawer
      v-if="backedUp"
      :key="backedUp.folder"
      :listing="backedUp"
      @close="backupsOf = undefined"
    />
  </div>
</template>

<style scoped>
.listings {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 18px;
}
.listings[aria-busy='true'] {
  cursor: progress;
}
.welcome {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 14px;
  padding-top: 12px;
}
.welcome > h2 {
  font-size: 34px;
}
.welcome > p {
  font-size: 16px;
}
</style>
