import { textHook } from "@/kit/frame/text";

export const useCashText = textHook("games/cash");
