// Calls friends into the room, one tap each.
import { useState } from "preact/hooks";
import { api } from "../../../common/api/client";
import { account, attempt } from "../../account/account";
import { PlayerName } from "../../account/PlayerName";
import { answered } from "../../connection/failures";
import { Loaded } from "../../hub/Hub";
import { Dialog } from "../../parts/Dialog";
import { friendsText as text } from "../../text/rooms";
import { inviteFriend } from "../requests";
import "../directory.css";

const fetchFriends = async () => (await answered(api.GET("/api/friends"))).friends;

export function FriendsDialog({ room, onClose }: { room: string; onClose: () => void }) {
  const [invited, setInvited] = useState<string[]>([]);
  const invite = (code: string) =>
    attempt(inviteFriend(room, code), () => setInvited((codes) => [...codes, code]));

  return (
    <Dialog title={text.title} onClose={onClose}>
      {account.value?.friend_code ? (
        <Loaded fetch={fetchFriends}>
          {(friends) => (
            <ul class="room-list">
              {friends.length === 0 && <li class="soft">{text.none}</li>}
              {friends.map(({ code, card }) => (
                <li key={code}>
                  <PlayerName card={card} />
                  <button type="button" class="button primary" onClick={() => invite(code)}>
                    {invited.includes(code) ? text.invited : text.invite}
                  </button>
                </li>
              ))}
            </ul>
          )}
        </Loaded>
      ) : (
        <p>{text.needsAccount}</p>
      )}
    </Dialog>
  );
}
