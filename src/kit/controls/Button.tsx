import type { ComponentProps, ReactElement } from "react";

interface Props extends Omit<ComponentProps<"button">, "className" | "disabled"> {
  /** `primary` makes a move, `plain` helps, `quiet` is a tool. */
  readonly kind?: "primary" | "plain" | "quiet";
  /** Does nothing for now. Unlike `disabled`, it does not throw the keyboard's focus away. */
  readonly inactive?: boolean;
  /** It appears where a move was just confirmed, so it ignores the rest of a double click. */
  readonly afterMove?: boolean;
}

export function Button(props: Props): ReactElement {
  const { kind = "plain", inactive, afterMove, onClick, ...rest } = props;
  return (
    <button
      type="button"
      className="button"
      data-kind={kind}
      aria-disabled={inactive === true || undefined}
      onClick={(event) => {
        if (!inactive && !(afterMove && event.detail > 1)) onClick?.(event);
      }}
      {...rest}
    />
  );
}
