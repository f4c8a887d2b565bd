import { type Text, textHook } from "@/kit/frame/text";

export type BoardText = Text<"games/surfaces">;
export const useText = textHook("games/surfaces");
