/** The oldest browsers that Begum is built for, by MDN's names for them. */
export const OLDEST = {
  chrome: 108,
  chrome_android: 108,
  firefox: 121,
  safari: 16,
  safari_ios: 16,
};

/** What one of them lacks and can do without, as check-support.js names it. */
export const OPTIONAL = [
  // Of no use on the devices that lack them.
  "-webkit-tap-highlight-color",
  "cursor",
  "forced-color-adjust",
  "resize",
  "text-size-adjust",
  // Only for looks or speed.
  "@property",
  "font-family: ui-monospace",
  "text-wrap",
  // The code asks for each before it uses it.
  "Intl.Segmenter",
  ".segment()",
  "navigator.share",
  "navigator.userActivation",
  "navigator.vibrate",
  "navigator.wakeLock",
  "Notification",
  "Notification.permission",
  "Notification.requestPermission",
  ".getNotifications()",
  ".showNotification()",
];
