"The greenhouse: a tonic in two halves, one for each of the pair.

 One student steeps a root in dew, and the other stirs pollen into nectar. The root needs time, but
 the syrup sets if it is kept waiting, so start the root first and meet in the middle."

| shelf stock dew root nectar pollen pod soaked tea syrup tonic fake rows |

"A block saves saying the same thing for every ingredient."
shelf := OrderedCollection new.
stock := [:mark :name :looks |
    shelf add: ((Ingredient new: name mark: mark) description: looks)].

dew    := stock value: $D value: 'Morning dew'       value: 'Clear water'.
root   := stock value: $R value: 'Mandrake root'     value: 'Knobbly root'.
nectar := stock value: $N value: 'Moonflower nectar' value: 'Pale nectar'.
pollen := stock value: $P value: 'Sunflower pollen'  value: 'Yellow dust'.
pod    := stock value: $F value: 'Firecracker pod'   value: 'Crackling pod'.

"The first half. Once it has steeped, it keeps."
soaked := dew + root description: 'Root in water'.
tea := (soaked after: 4) description: 'Green tea'.

"The second half. It has to be used within eight turns."
syrup := nectar + pollen description: 'Golden syrup'.
(syrup after: 8) description: 'Lump of toffee'.

"The syrup goes into the tea..."
tonic := tea + syrup.
tonic description: 'Sparkling green tonic'; wins.

"...and the other way round makes something that only looks the same."
fake := syrup + tea.
fake description: tonic description; poisons.

"Syrup boils over on a root that has not steeped."
soaked + syrup splash: 2.

"The pods are there for Crabbe and Goyle: one makes a mess of anything wet."
{dew. nectar. soaked. tea. syrup} do: [:brew | brew + pod splash: 1].

"Pollen on a pod is worse, but nobody does that by accident."
pod + pollen explodes: 1.

"Each half has a wing of its own, behind the long planting beds.
 @ Harry, then Hermione   & Malfoy   % Crabbe, then Goyle   ! Snape
 + a Gryffindor   * a Slytherin   # wall   a letter: that ingredient's container"
rows := #(
    '###################'
    '#D   #  @ @  #   N#'
    '#                 #'
    '#  +  ##   ##  +  #'
    '# ##           ## #'
    '# ##  *  !  +  ## #'
    '# ##           ## #'
    '#  *  ##   ##  *  #'
    '#                 #'
    '#R   # % & % #   P#'
    '#########F#########').

(GameLevel map: rows ingredients: shelf speed: 6) name: 'The greenhouse'
