/** Every element entry exports every type. */
import type * as Main from 'scroll-shooter';
import type * as BlockTank from 'scroll-shooter/block-tank';
import type * as StarRaid from 'scroll-shooter/star-raid';
import type * as GemRush from 'scroll-shooter/gem-rush';
import type * as MoonRover from 'scroll-shooter/moon-rover';
import type * as All from 'scroll-shooter/all';
import type * as Elements from 'scroll-shooter/elements';

export type OfMain = [
  Main.BodySnapshot,
  Main.EventDetails,
  Main.GameElement,
  Main.GameEventMap,
  Main.GameEvents,
  Main.Input,
  Main.KeyAction,
  Main.KeyMap,
  Main.Label,
  Main.Labels,
  Main.Outcome,
  Main.Phase,
  Main.Pilot,
  Main.ProblemCode,
  Main.Snapshot,
  Main.SoundOverrides,
  Main.Source,
];

export type OfBlockTank = [
  BlockTank.BodySnapshot,
  BlockTank.EventDetails,
  BlockTank.GameElement,
  BlockTank.GameEventMap,
  BlockTank.GameEvents,
  BlockTank.Input,
  BlockTank.KeyAction,
  BlockTank.KeyMap,
  BlockTank.Label,
  BlockTank.Labels,
  BlockTank.Outcome,
  BlockTank.Phase,
  BlockTank.Pilot,
  BlockTank.ProblemCode,
  BlockTank.Snapshot,
  BlockTank.SoundOverrides,
  BlockTank.Source,
];

export type OfStarRaid = [
  StarRaid.BodySnapshot,
  StarRaid.EventDetails,
  StarRaid.GameElement,
  StarRaid.GameEventMap,
  StarRaid.GameEvents,
  StarRaid.Input,
  StarRaid.KeyAction,
  StarRaid.KeyMap,
  StarRaid.Label,
  StarRaid.Labels,
  StarRaid.Outcome,
  StarRaid.Phase,
  StarRaid.Pilot,
  StarRaid.ProblemCode,
  StarRaid.Snapshot,
  StarRaid.SoundOverrides,
  StarRaid.Source,
];

export type OfGemRush = [
  GemRush.BodySnapshot,
  GemRush.EventDetails,
  GemRush.GameElement,
  GemRush.GameEventMap,
  GemRush.GameEvents,
  GemRush.Input,
  GemRush.KeyAction,
  GemRush.KeyMap,
  GemRush.Label,
  GemRush.Labels,
  GemRush.Outcome,
  GemRush.Phase,
  GemRush.Pilot,
  GemRush.ProblemCode,
  GemRush.Snapshot,
  GemRush.SoundOverrides,
  GemRush.Source,
];

export type OfMoonRover = [
  MoonRover.BodySnapshot,
  MoonRover.EventDetails,
  MoonRover.GameElement,
  MoonRover.GameEventMap,
  MoonRover.GameEvents,
  MoonRover.Input,
  MoonRover.KeyAction,
  MoonRover.KeyMap,
  MoonRover.Label,
  MoonRover.Labels,
  MoonRover.Outcome,
  MoonRover.Phase,
  MoonRover.Pilot,
  MoonRover.ProblemCode,
  MoonRover.Snapshot,
  MoonRover.SoundOverrides,
  MoonRover.Source,
];

export type OfAll = [
  All.BodySnapshot,
  All.EventDetails,
  All.GameElement,
  All.GameEventMap,
  All.GameEvents,
  All.Input,
  All.KeyAction,
  All.KeyMap,
  All.Label,
  All.Labels,
  All.Outcome,
  All.Phase,
  All.Pilot,
  All.ProblemCode,
  All.Snapshot,
  All.SoundOverrides,
  All.Source,
];

export type OfElements = [
  Elements.BodySnapshot,
  Elements.EventDetails,
  Elements.GameElement,
  Elements.GameEventMap,
  Elements.GameEvents,
  Elements.Input,
  Elements.KeyAction,
  Elements.KeyMap,
  Elements.Label,
  Elements.Labels,
  Elements.Outcome,
  Elements.Phase,
  Elements.Pilot,
  Elements.ProblemCode,
  Elements.Snapshot,
  Elements.SoundOverrides,
  Elements.Source,
];
