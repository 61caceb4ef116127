import { refuse } from "../../basics/refusal.ts";
import { addCommunity, changeSettings } from "../people/communities.ts";
import type { Community } from "../rows.ts";
import { newId } from "../secrets.ts";
import type { Service } from "../service.ts";
import { logDeed, need, openHall, openVisit } from "../visit.ts";
import { accountOf } from "./identities.ts";
import { findPlace, type Outsider } from "./people.ts";
import type { Place } from "./rows.ts";

export interface PlaceSettings {
  /** For a new community. */
  name: string;
  rulebook?: string | undefined;
  /** In place of `rulebook`, the text of a rulebook file. */
  rules?: string | undefined;
  /** The id of a community that the caller owns, in place of a new one. */
  community?: string | undefined;
  timezone?: string | undefined;
  staffRole?: string | null | undefined;
  staffChannel?: string | null | undefined;
}

/** For someone who the platform says manages a server. The first time, it gets its community; later, settings change. */
export async function setUpPlace(
  service: Service,
  who: Outsider,
  settings: PlaceSettings,
): Promise<{ place: Place; community: Community }> {
  const { platform, place: address, user, name } = who;
  const account = await accountOf(service, { realm: platform, user, name });
  return service.storage.write(async (db) => {
    await db.lock("places");
    const old = await findPlace(db, platform, address);
    const { rulebook, timezone } = settings;
    const id =
      old?.community ??
      settings.community ??
      (
        await addCommunity(service, db, account, {
          name: settings.name,
          rulebook,
          rules: settings.rules,
        })
      ).id;
    await db.lock(id);
    const hall = await openHall(service, db, id);
    if (await db.find("members", { community: id, account: account.id, banned: true }))
      refuse("banned", "You are banned from this community.");
    if (old === undefined) need(await openVisit(service, db, account, id), "owner");
    if (id !== (settings.community ?? id))
      refuse("taken", `This is already the home of ${hall.community.name}, whose owner can disconnect it.`);
    if (hall.rulebook.id !== (rulebook ?? hall.rulebook.id))
      refuse("invalid-value", `${hall.community.name} plays ${hall.rulebook.name}, and its rulebook cannot change.`);
    const { staffRole = old?.staffRole ?? null, staffChannel = old?.staffChannel ?? null } = settings;
    const place = { id: old?.id ?? newId(), community: id, platform, address, staffRole, staffChannel, keys: null };
    if (old === undefined) await db.insert("places", place);
    else await db.update("places", { id: old.id }, place);
    await logDeed({ ...hall, account }, "connect", place.id, "", { platform, address, staffRole, staffChannel });
    if (timezone === undefined || timezone === hall.community.timezone) return { place, community: hall.community };
    return { place, community: await changeSettings(await openVisit(service, db, account, id), { timezone }) };
  });
}
