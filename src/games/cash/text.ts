import type strings from "@content/strings/en/games/cash.json";
import { type Text, textHook } from "@/kit/frame/text";

export const useCashText: () => Text<typeof strings> = textHook<typeof strings>("games/cash");
