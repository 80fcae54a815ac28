<script setup lang="ts">
import { onMounted, shallowRef } from 'vue'
import type { Settings } from '@shared/campaign/records'
import type { CampaignListing } from '@shared/channels/campaigns'
import { useNavigation } from '../app/navigation'
import { call } from '../bridge'
import SampleCampaigns from '../samples/SampleCampaigns.vue'
import { useCampaign } from './campaign'
import { enterCampaign } from './enter'
import NewCampaign from './NewCampaign.vue'

const [campaign, navigation] = [useCampaign(), useNavigation()]
const listings = shallowRef<CampaignListing[]>()
onMounted(async () => (listings.value = await call('campaigns:list', undefined)))

async function enter(opening: Promise<void>, screen: 'party' | 'encounters'): Promise<void> {
  await opening
  enterCampaign(screen)
}

const create = (settings: Settings): Promise<void> => enter(campaign.create(settings), 'party')
</script>

<template>
  <div class="sheet-of-cards">
    <section v-if="listings?.length">
      <h2 class="caption">{{ $t('campaign.yours') }}</h2>
      <ul class="tiles">
        <li v-for="each in listings" :key="each.folder">
          <button v-if="'name' in each" class="tile" @click="enter(campaign.open(each.folder), 'encounters')">
            <strong class="clipped">{{ each.name }}</strong>
            <span class="dim">{{ $t(`system.${each.system}`) }}</span>
            <span v-if="each.folder === campaign.history?.folder" class="tag warning">{{
              $t('campaign.open')
            }}</span>
          </button>
          <p v-else class="tile harm">
            {{ $t('import.problem', { where: each.folder, reason: each.problem }) }}
          </p>
        </li>
      </ul>
      <SampleCampaigns />
    </section>
    <section v-else-if="listings" class="welcome">
      <h2>{{ $t('campaign.welcome') }}</h2>
      <p class="dim">{{ $t('campaign.welcome-text') }}</p>
      <SampleCampaigns />
      <button class="button" @click="navigation.go('bestiary')">{{ $t('campaign.import-first') }}</button>
    </section>
    <NewCampaign class="aside" :create="create" />
  </div>
</template>

<style scoped>
.welcome {
  display: grid;
  gap: 14px;
  justify-items: start;
  padding-top: 12px;
  font-size: 16px;
}
.welcome h2 {
  font-size: 34px;
}
</style>
