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
import DilemmaPanel from './SyncConflictPanel.vue'
import { useLibrary } from './campaign-list'
import NewCampaign from './NewCampaign.vue'

const [campaign, library, navigation] = [useCampaign(), useLibrary(), useNavigation()]
onMounted(library.refresh)

/** The campaign that was open last is in the trash, though the GM did not put it there. */
const isLastInTrash = computed(() =>
  library.listings?.trashed.some(({ folder }) => folder === usePreferences().current.campaign),
)

const backupsOf = ref<string>()
const backedUp = computed(() => library.listings?.kept.find(({ folder }) => folder === backupsOf.value))
</script>

<template>
  <div class="sheet-of-cards">
    <div v-if="library.listings" class="shelf" :aria-busy="library.busy">
      <DilemmaPanel v-if="campaign.dilemma" :dilemma="campaign.dilemma" />
      <CampaignTrash v-if="isLastInTrash" :listings="library.listings.trashed" open />
      <section v-if="library.listings.kept.length > 0">
        <h2 class="caption">{{ $t('campaign.yours') }}</h2>
        <ul class="tiles">
          <CampaignRow
            v-for="each in library.listings.kept"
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
        <button v-if="library.listings.kept.length === 0" class="button" @click="navigation.go('bestiary')">
          {{ $t('campaign.import-first') }}
        </button>
        <button class="button" @click="library.importFile()">
          <FileInput :size="16" />{{ $t('campaign.import') }}
        </button>
        <button class="button" @click="library.openFolder()">
          <FolderOpen :size="16" />{{ $t('campaign.open-folder') }}
        </button>
        <span class="dim" role="status">{{ library.busy ? $t('campaign.busy') : '' }}</span>
      </div>
      <SampleCampaigns v-if="library.listings.kept.length > 0" />
      <CampaignTrash
        v-if="library.listings.trashed.length > 0 && !isLastInTrash"
        :listings="library.listings.trashed"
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
.shelf {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 18px;
}
.shelf[aria-busy='true'] {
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
