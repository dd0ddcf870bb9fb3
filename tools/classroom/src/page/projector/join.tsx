import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { renderSVG } from "uqr";
import type { Room } from "../../view.ts";

export function Join({ room, present }: { room: Room; present: number }): VNode {
  const link = `http://${room.address}/`;
  const svg = useMemo(() => renderSVG(link, { border: 3 }), [link]);
  return (
    <div class="join quiet">
      <div role="img" aria-label={`A QR code for ${link}`} dangerouslySetInnerHTML={{ __html: svg }} />
      <p class="address" style={{ "--letters": room.address.length }}>
        {room.address}
      </p>
      <p>{`${room.lan ? "Scan to play" : "Needs --lan"} · ${present} here`}</p>
    </div>
  );
}
