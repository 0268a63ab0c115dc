// What the sandbox sends to its page. Messages and commands are Discord's objects with extras.

interface View {
  version: number;
  now: number;
  online: boolean;
  bot: Named;
  users: User[];
  channels: Named[];
  roles: Named[];
  messages: Message[];
  commands: Command[];
  breaches: string[];
}

interface Named {
  id: string;
  name: string;
}
interface User extends Named {
  locale: string;
  manager: boolean;
  dm: string;
}

interface Message {
  id: string;
  channel_id: string;
  timestamp: string;
  content: string;
  attachments: Attachment[];
  embeds: Embed[];
  components: { components: (Button | Menu)[] }[];
  ephemeral: boolean;
  thinking: boolean;
  edits: number;
  invoker: string | null;
  command: string | null;
  pinged: string[];
}

interface Picture {
  url: string;
  description?: string | null;
}
interface Attachment extends Picture {
  filename: string;
  content_type: string | null;
  size: number;
}

interface Embed {
  author: { name: string } | null;
  title: string | null;
  description: string | null;
  color: number | null;
  fields: { name: string; value: string; inline: boolean }[];
  image: Picture | null;
  thumbnail: Picture | null;
  footer: { text: string } | null;
}

interface Emoji {
  name: string;
  id?: string | undefined;
}
interface Captioned {
  label: string | null;
  emoji?: Emoji | null;
}
interface Button extends Captioned {
  type: 2;
  style: number;
  custom_id: string;
  url: string | null;
  disabled: boolean;
}
interface MenuOption extends Captioned {
  value: string;
  description?: string | null;
  default: boolean;
}

interface Menu {
  type: 3;
  custom_id: string;
  placeholder: string | null;
  options: MenuOption[];
  min_values: number;
  max_values: number;
  disabled: boolean;
}

type Translations = Record<string, string> | null;
interface Translated {
  name: string;
  name_localizations?: Translations;
}

interface CommandOption extends Translated {
  type: number;
  description: string;
  description_localizations?: Translations;
  required?: boolean;
  autocomplete?: boolean;
  choices?: Translated[];
  options?: CommandOption[];
}

interface Command extends CommandOption {
  default_member_permissions?: string | null;
  in_servers: boolean;
  in_dms: boolean;
}

interface Input {
  label: string;
  placeholder: string;
  value: string;
  multiline: boolean;
  required: boolean;
  min_length: number;
  max_length: number;
}

interface Modal {
  title: string;
  inputs: Input[];
}
interface Suggestion {
  name: string;
  value: string;
}

type Deed =
  | { kind: "command" | "autocomplete"; name: string; options: string[][] }
  | { kind: "press"; message: string; id: string }
  | { kind: "choose"; message: string; id: string; values: string[] }
  | { kind: "submit"; texts: string[] }
  | { kind: "dismiss"; message: string }
  | { kind: "language"; locale: string };

interface Outcome {
  error?: string;
  modal?: Modal;
  suggestions?: Suggestion[];
}
