import type { ReactNode } from "react";
import { Input } from "../ui/inputs.tsx";

export function Username({ hint }: { hint?: string }): ReactNode {
  return (
    <Input
      label="Username"
      name="username"
      hint={hint}
      required
      maxLength={100}
      autoComplete="username"
      autoCapitalize="none"
    />
  );
}

export function Password({ label = "Password" }: { label?: string }): ReactNode {
  return <Input label={label} name="password" type="password" required autoComplete="current-password" />;
}

export function NewPassword({ label = "New password" }: { label?: string }): ReactNode {
  return (
    <Input
      label={label}
      name="newPassword"
      type="password"
      hint="At least 8 characters."
      required
      minLength={8}
      maxLength={200}
      autoComplete="new-password"
    />
  );
}

export function Email({ now }: { now?: string | null }): ReactNode {
  return (
    <Input
      label="Email, if you want reminders"
      name="email"
      type="email"
      defaultValue={now ?? ""}
      autoComplete="email"
      hint="Only for challenges and deadlines, where the server can send mail. No other member sees it."
    />
  );
}
