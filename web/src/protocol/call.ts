/** The shapes of docs/reference/protocol-call.md. */

export interface Member {
  member: number;
  device: number;
  microphone: boolean;
  camera: boolean;
  sends: boolean;
  silenced: boolean;
  hidden: boolean;
  featured: boolean;
}

export interface CallView {
  mesh: boolean;
  members: Member[];
  /** The devices that ask the host to let them into the call. */
  waiting: number[];
}

export interface SignalData {
  attempt: number;
  description?: RTCSessionDescriptionInit;
  candidate?: RTCIceCandidateInit;
}
