<script setup lang="ts">
import { ref } from 'vue';
import 'scroll-shooter/all';
import type { GameComponent } from 'scroll-shooter/vue';

defineProps<{ lives?: number }>();
const gems = ref<InstanceType<GameComponent<'gem-rush'>>>();
const said = ref('');
const total = ref(0);
</script>

<template>
  <scroll-shooter
    :speed="2"
    :lives="lives"
    obstacle-rate="25%"
    :labels="{ start: 'Go' }"
    @gameover="said = $event.detail.outcome"
  />
  <block-tank :start-level="3" @level="total = $event.detail.level" @score="total = $event.detail.points" />
  <star-raid muted @crash="said = $event.detail.cause" @problem="said = $event.detail.message" />
  <gem-rush ref="gems" @phasechange="total = gems?.gemLifetime ?? 0" />
  <moon-rover class="wide" :pilot="() => ({ up: true })" @beforestart="$event.preventDefault()" />
  <!-- @vue-expect-error -->
  <scroll-shooter theme="lava" />
</template>
