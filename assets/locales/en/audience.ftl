audience-watching = 👁️ { $count } watching

## Emotes

emote-placeholder = Send an emote…
emote-placeholder-muted = Send an emote… (opponent muted)
emote-mute = Mute my opponent's emotes
emote-unmute = Show my opponent's emotes
emote-said = **{ $name }**: { $face } { $words }
emote-hello = Hello, good luck!
emote-praise = Well played!
emote-wow = Wow!
emote-thinking = Let me think…
emote-oops = Oops!
emote-thanks = Thanks, good game!
remark-emote-too-soon = ⚠️ You have just sent an emote. You can send another { $when }.
remark-too-many-emotes = ⚠️ You have sent { $limit } emotes this turn. You can send more in the next.
