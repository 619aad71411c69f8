// Whole names, never joined from parts: in Hindi the words agree with the rank's gender.
import { t } from "./i18n.js";

/** @type {Record<string, string>} */
const CARDS = {
  "2C": t("two of clubs"),
  "3C": t("three of clubs"),
  "4C": t("four of clubs"),
  "5C": t("five of clubs"),
  "6C": t("six of clubs"),
  "7C": t("seven of clubs"),
  "8C": t("eight of clubs"),
  "9C": t("nine of clubs"),
  TC: t("ten of clubs"),
  JC: t("jack of clubs"),
  QC: t("queen of clubs"),
  KC: t("king of clubs"),
  AC: t("ace of clubs"),
  "2D": t("two of diamonds"),
  "3D": t("three of diamonds"),
  "4D": t("four of diamonds"),
  "5D": t("five of diamonds"),
  "6D": t("six of diamonds"),
  "7D": t("seven of diamonds"),
  "8D": t("eight of diamonds"),
  "9D": t("nine of diamonds"),
  TD: t("ten of diamonds"),
  JD: t("jack of diamonds"),
  QD: t("queen of diamonds"),
  KD: t("king of diamonds"),
  AD: t("ace of diamonds"),
  "2H": t("two of hearts"),
  "3H": t("three of hearts"),
  "4H": t("four of hearts"),
  "5H": t("five of hearts"),
  "6H": t("six of hearts"),
  "7H": t("seven of hearts"),
  "8H": t("eight of hearts"),
  "9H": t("nine of hearts"),
  TH: t("ten of hearts"),
  JH: t("jack of hearts"),
  QH: t("queen of hearts"),
  KH: t("king of hearts"),
  AH: t("ace of hearts"),
  "2S": t("two of spades"),
  "3S": t("three of spades"),
  "4S": t("four of spades"),
  "5S": t("five of spades"),
  "6S": t("six of spades"),
  "7S": t("seven of spades"),
  "8S": t("eight of spades"),
  "9S": t("nine of spades"),
  TS: t("ten of spades"),
  JS: t("jack of spades"),
  QS: t("queen of spades"),
  KS: t("king of spades"),
  AS: t("ace of spades"),
};

/** @type {Record<string, string>} */
const SUITS = { C: t("clubs"), D: t("diamonds"), H: t("hearts"), S: t("spades") };

/** @param {string} card such as "QS" */
export function cardName(card) {
  return CARDS[card];
}

/** @param {string} suit "C", "D", "H" or "S" */
export function suitName(suit) {
  return SUITS[suit];
}
