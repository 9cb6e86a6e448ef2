/** The parts that every screen is made of. Their styles load with main.tsx, ahead of all others. */
export { ANIMAL_COUNT, Animal, animalName, animalPicture } from "./Animal";
export { announce } from "./announce";
export { Button } from "./Button";
export { Confetti } from "./Confetti";
export { classes } from "./classes";
export { Dialog } from "./Dialog";
export { Choice, range, Stepper, Toggle } from "./fields";
export { HoldToReveal } from "./HoldToReveal";
export { Icon, type IconName } from "./Icon";
export { marker, markerIndex, markerStyle, Shape, TeamBadge, teamName } from "./markers";
export { prefersReducedMotion } from "./motion";
export { Picture, pictureUrl } from "./Picture";
export { Countdown, clockText, Hourglass, SandTimer } from "./SandTimer";
export { Avatar, findSeat, isAway, SeatBadge, seatName } from "./SeatBadge";
export { canSpeak, muted, playSound, type SoundName, setMuted, speak } from "./sound";
export { TimerSetting } from "./TimerSetting";
export { toast } from "./toast";
