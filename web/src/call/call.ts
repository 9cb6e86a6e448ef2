import { computed, effect, signal } from "@preact/signals";
import { recall, remember } from "../browser/storage";
import type { Session } from "../connection";
import { listOf, refusalText, t } from "../i18n";
import type { Member, Message, Refusal, RoomView } from "../protocol";
import { toast } from "../ui";
import { Source } from "./capture";
import { nameOf, seatsOf } from "./members";
import { Peer } from "./peer";
import { videoQuality } from "./quality";

const CHECK_EVERY_MS = 5000;
/** Well within the hour that TURN credentials last. */
const RENEW_AFTER_MS = 20 * 60_000;
const FINAL_REFUSALS = ["no_call", "call_full", "call_declined"];

export interface CallProps {
  call: Call;
}

/** A small screen shows no faces during a game, and nobody may come to watch unnoticed. */
function tellOfGuests(before: RoomView, room: RoomView): void {
  const isNew = ({ device }: Member) => !before.call?.members.some((other) => other.device === device);
  const guests = room.call?.members.filter((member) => isNew(member) && seatsOf(room, member).length === 0);
  const names = guests?.map((member) => nameOf(room, member)) ?? [];
  if (names.length > 0) toast(t("call.guest_joined", { count: names.length, names: listOf(names) }));
}

/** This device's part in the room's call. The view says who sends; this keeps a connection to each. */
export class Call {
  readonly microphone = new Source("microphone");
  readonly camera = new Source("camera");
  /** The user's wish, which outlasts a lost connection. */
  readonly joined = signal(false);
  readonly soundOn = signal(true);
  readonly showsFaces = signal(recall<boolean>("call-faces") ?? true);
  readonly peers = signal<ReadonlyMap<number, Peer>>(new Map());
  readonly members = computed(() => this.session.room.value.call?.members ?? []);
  readonly me = computed(() => this.members.value.find(({ member }) => member === this.number.value));
  /** This device has asked the host to let it in. */
  readonly waiting = computed(() => {
    const { call, device } = this.session.room.value;
    return this.joined.value && (call?.waiting.includes(device) ?? false);
  });
  private readonly number = signal<number | null>(null);
  private readonly lentTrack = signal<MediaStreamTrack | null>(null);
  private configuration: RTCConfiguration = {};
  private configuredAtMs = 0;
  private roomBefore: RoomView;
  private readonly undoings: (() => void)[];

  constructor(readonly session: Session) {
    this.roomBefore = session.room.peek();
    const timer = setInterval(() => this.renew(), CHECK_EVERY_MS);
    this.undoings = [
      () => clearInterval(timer),
      session.on("welcome", () => this.rejoin()),
      session.on("call_joined", (joined) => this.admit(joined)),
      session.on("call_signal", ({ from, data }) => this.peers.peek().get(from)?.receive(data)),
      session.on("error", (refusal) => this.heed(refusal)),
      session.on("view", ({ room }) => this.followRoom(room)),
      effect(() => this.announce()),
      effect(() => this.followView()),
      effect(() => this.endLoan()),
    ];
  }

  get hasRelay(): boolean {
    return this.configuration.iceServers?.some(({ credential }) => credential) ?? false;
  }

  /** The members that this device has tried to reach, in vain. */
  get unreachable(): Member[] {
    return this.members.value.filter(({ member }) => this.peers.value.get(member)?.state.value === "failed");
  }

  /** Why some members can't be reached, or null if all can. */
  get failureText(): string | null {
    const names = this.unreachable.map((member) => nameOf(this.session.room.value, member));
    if (names.length === 0) return null;
    return t(this.hasRelay ? "call.failed.relay" : "call.failed.direct", { names: listOf(names) });
  }

  /** The video that may be shown of this member now. */
  videoOf(member: Member): MediaStreamTrack | null {
    if (member === this.me.value) return this.camera.track.value;
    const peer = this.peers.value.get(member.member);
    const shown = member.camera && member.sends && !member.hidden && peer?.state.value === "connected";
    return shown ? peer.video.value : null;
  }

  /** Without sound, a device neither plays nor records any, so it can't echo beside another. */
  async join(withSound: boolean): Promise<void> {
    this.soundOn.value = withSound;
    this.joined.value = true;
    if (withSound) await this.microphone.turnOn();
  }

  /** Resolves to whether the camera is live. One that was off goes off again after the turn. */
  async lendCamera(): Promise<boolean> {
    if (this.camera.live) return true;
    const live = await this.camera.turnOn();
    this.lentTrack.value = this.camera.track.value;
    return live;
  }

  leave(): void {
    if (this.joined.peek()) this.session.send({ type: "call_leave" });
    this.joined.value = false;
    this.number.value = null;
    this.microphone.turnOff();
    this.camera.turnOff();
  }

  setSound(on: boolean): void {
    this.soundOn.value = on;
    if (!on) this.microphone.turnOff();
  }

  showFaces(on: boolean): void {
    this.showsFaces.value = on;
    remember("call-faces", on);
  }

  dispose(): void {
    this.leave();
    for (const undo of this.undoings) undo();
  }

  private endLoan(): void {
    const isLent = this.camera.live && this.camera.track.value === this.lentTrack.value;
    if (isLent && this.me.value?.featured === false) this.camera.turnOff();
  }

  private announce(): void {
    if (!this.joined.value) return;
    this.session.send({ type: "call_join", microphone: this.microphone.live, camera: this.camera.live });
  }

  /** A new socket is no member yet, whether the old one dropped or the server restarted. */
  private rejoin(): void {
    this.number.value = null;
    this.announce();
  }

  private renew(): void {
    if (this.number.peek() === null || Date.now() - this.configuredAtMs > RENEW_AFTER_MS) this.announce();
  }

  private admit({ member, configuration }: Message<"call_joined">): void {
    this.configuration = configuration;
    this.configuredAtMs = Date.now();
    if (this.joined.peek()) this.number.value = member;
  }

  private heed(refusal: Refusal): void {
    if (!this.joined.peek() || !FINAL_REFUSALS.includes(refusal.reason)) return;
    this.leave();
    toast(refusalText(refusal));
  }

  private followRoom(room: RoomView): void {
    const before = this.roomBefore;
    this.roomBefore = room;
    if (!this.joined.peek() || !before.call || !room.call) return;
    const wasMember = before.call.members.some(({ member }) => member === this.number.peek());
    // Whoever has dropped out asks again, and the answer says whether to wait or to hang up.
    if (wasMember && !this.me.peek()) this.rejoin();
    else if (before.call.waiting.includes(room.device) && !this.waiting.peek()) this.announce();
    else if (wasMember) tellOfGuests(before, room);
  }

  private connect(me: Member, other: Member): Peer {
    return new Peer({
      offers: me.member < other.member,
      configuration: () => this.configuration,
      signal: (data) => this.session.send({ type: "call_signal", to: other.member, data }),
    });
  }

  private followView(): void {
    const me = this.me.value;
    const before = this.peers.peek();
    const peers = new Map<number, Peer>();
    for (const other of this.members.value) {
      if (!me || other === me || !(me.sends || other.sends)) continue;
      peers.set(other.member, before.get(other.member) ?? this.connect(me, other));
    }
    for (const [member, peer] of before) if (!peers.has(member)) peer.close();
    for (const peer of peers.values()) {
      peer.send({
        audio: me?.sends ? this.microphone.track.value : null,
        video: me?.sends ? this.camera.track.value : null,
        quality: videoQuality(me?.featured ?? false, peers.size),
      });
    }
    this.peers.value = peers;
  }
}
