/** The oldest browsers that the client runs on, by their names in browser-compat-data. */
export const FLOOR = { chrome: "94", firefox: "102", safari: "15.4", safari_ios: "15.4" };

/** The same, for esbuild. */
export const TARGETS = Object.entries(FLOOR).map(([name, version]) => name.replace("safari_", "") + version);

/** Newer features that the client uses where it finds them, and what happens elsewhere. Each covers those below it. */
export const OPTIONAL = {
  "api.Navigator.wakeLock": "The screen may go to sleep.",
  "api.WakeLockSentinel": "The screen may go to sleep.",
  "api.Navigator.audioSession": "An iPhone's silent switch mutes the sounds.",
  "api.Navigator.canShare": "A picture is downloaded instead.",
  "api.Navigator.share": "A picture is downloaded instead.",
  "api.Document.fullscreenEnabled": "The menu offers no full screen.",
  "api.Document.fullscreenElement": "The menu offers no full screen.",
  "api.Document.exitFullscreen": "The menu offers no full screen.",
  "api.Element.requestFullscreen": "The menu offers no full screen.",
  "api.PointerEvent.getCoalescedEvents": "A stroke gets one point a frame.",
  "api.RTCPeerConnection.connectionState": "A call follows the state of ICE.",
  "api.RTCPeerConnection.connectionstatechange_event": "A call follows the state of ICE.",
  "api.Touch": "Only Safari on a Mac lacks it, which has no touch screen.",
  "api.TouchEvent": "Only Safari on a Mac lacks it, which has no touch screen.",
  "api.CSSCounterStyleRule.range": "Only the name is the same: it is a field of a workbook.",
  "api.CSSFontFaceDescriptors.fontFamily": "Only the name is the same: it is a field of a workbook.",
  "api.DeviceMotionEventRotationRate.alpha": "Only the name is the same: it is a field of a workbook.",
  "api.CSSPageDescriptors.margin": "Only the name is the same: it is an option of the QR code.",
  "api.Screen.orientation": "Only the name is the same: it is a field of a workbook.",
  "api.DecompressionStream": "The reader of workbooks tests for it, and gets only what is unpacked.",
  "api.Document.moveBefore": "Preact does without.",
  "javascript.builtins.Symbol.dispose": "Preact's signals set it, and nothing reads it.",
  "javascript.builtins.Function.displayName": "Preact's signals set it, and nothing reads it.",
  "javascript.builtins.Error.captureStackTrace": "Libraries test for it, and only shorten a trace.",
  "css.properties.-webkit-tap-highlight-color": "There is no highlight to hide.",
  "css.properties.-webkit-touch-callout": "There is no callout to hide.",
  "css.properties.font-family": "The next font of the list is taken.",
  "css.properties.cursor": "A touch screen has no cursor.",
  "css.properties.resize": "A text field keeps its size.",
  "css.properties.text-wrap": "Lines are less even.",
  "css.properties.user-select.all": "An address is selected like any text.",
  "css.properties.overscroll-behavior": "A list that is scrolled to its end moves the page.",
  "css.properties.content-visibility": "A long print preview is slower.",
  "css.properties.print-color-adjust.exact": "Chrome knows it under the prefix that the build adds.",
  "css.properties.break-after.avoid": "A printed heading may stand last on its page.",
  "css.properties.page": "The print dialog chooses the paper.",
  "css.at-rules.page": "The print dialog chooses the paper and the margins.",
};
