import type strings from "@content/strings/en/lessons/two-rows.json";
import { type Text, textHook } from "@/kit/frame/text";

export const useText: () => Text<typeof strings> = textHook<typeof strings>("lessons/two-rows");
