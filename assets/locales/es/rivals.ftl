rival-pip-the-squire = Pip el Escudero
rival-pip-the-squire-style = Carga contra cualquiera
rival-pip-the-squire-start = ¡Mi primera batalla de verdad! ¿Qué punta de la lanza va delante?
rival-pip-the-squire-took-tower = ¡Se ha caído! ¿He sido yo?
rival-pip-the-squire-lost-tower = Ay, no. Esa la tenía que cuidar yo.
rival-pip-the-squire-won = ¿He ganado? ¡Verás cuando se entere mi madre!
rival-pip-the-squire-lost = ¡Qué maravilla! ¿Me enseñas cómo lo has hecho?
rival-pip-the-squire-drew = ¡Un empate! Es mi mejor resultado.

rival-grub-the-goblin-chief = Grub el Jefe Goblin
rival-grub-the-goblin-chief-style = Saquea antes a los goblins
rival-grub-the-goblin-chief-start = Esos goblins deben dinero a Grub. Grub cobra, y luego va por ti.
rival-grub-the-goblin-chief-took-tower = ¡Cataplum! Grub se queda los picaportes.
rival-grub-the-goblin-chief-lost-tower = ¡Eh! ¡Grub robó esa torre honradamente!
rival-grub-the-goblin-chief-won = Ahora todo es de Grub. Las botas también.
rival-grub-the-goblin-chief-lost = Quédate tu campo podrido. Grub ya tiene las cucharas.
rival-grub-the-goblin-chief-drew = Mitad y mitad. Para Grub, la mitad grande.

rival-sister-maud = Sor Maud
rival-sister-maud-style = Mantiene unido su rebaño
rival-sister-maud-start = Bien juntos, corderitos. Hoy no se me pierde nadie.
rival-sister-maud-took-tower = Torres más altas han caído, criatura.
rival-sister-maud-lost-tower = Solo son piedras. A cerrar filas.
rival-sister-maud-won = Ya está, ya pasó. Déjame ver ese chichón.
rival-sister-maud-lost = Bien luchado, criatura. Para la cena te habré perdonado.
rival-sister-maud-drew = Por fin, la paz. Mira que recé por ella.

rival-ragna-redbraid = Ragna Trenzarroja
rival-ragna-redbraid-style = Asalta las torres
rival-ragna-redbraid-start = ¿Tres torres? Me dijeron que habría trabajo.
rival-ragna-redbraid-took-tower = ¡Ja! ¡Leña! ¿Dónde está la siguiente?
rival-ragna-redbraid-lost-tower = Para ti. No pensaba volver a casa.
rival-ragna-redbraid-won = ¡Una saga corta, pero ruidosa!
rival-ragna-redbraid-lost = Pegas como el mar en invierno. Yo pago el hidromiel.
rival-ragna-redbraid-drew = ¿Empate? Nadie le canta a un empate.

rival-sir-aldous = Sir Aldous
rival-sir-aldous-style = Ocupa las catapultas
rival-sir-aldous-start = Un asedio es pura aritmética. Ten a bien apartarte de las máquinas.
rival-sir-aldous-took-tower = Justo a la hora prevista.
rival-sir-aldous-lost-tower = Qué irregularidad. Eso no venía en el manual.
rival-sir-aldous-won = De manual, como siempre. Te prestaré mi ejemplar.
rival-sir-aldous-lost = Tuya es mi espada. Al manual le falta un capítulo.
rival-sir-aldous-drew = El honor queda a la par. ¿Tomamos el té?

rival-wren-of-the-wood = Wren del Bosque
rival-wren-of-the-wood-style = Dispara desde bosques y colinas
rival-wren-of-the-wood-start = Te sigo desde el puente. Haces mucho ruido al andar.
rival-wren-of-the-wood-took-tower = Mejor. Tapaba la luz.
rival-wren-of-the-wood-lost-tower = Quédate las piedras. Yo tengo los árboles.
rival-wren-of-the-wood-won = La próxima vez, mira hacia arriba.
rival-wren-of-the-wood-lost = Me has encontrado. Pocos lo logran.
rival-wren-of-the-wood-drew = Ya no hay luz. Cada cual a su casa.

rival-morwen-the-pale = Morwen la Pálida
rival-morwen-the-pale-style = Da caza a tus unidades
rival-morwen-the-pale-start = Las torres pueden esperar. Vengo por tus soldados.
rival-morwen-the-pale-took-tower = Qué hermosa lápida ha quedado.
rival-morwen-the-pale-lost-tower = Siempre he preferido las ruinas.
rival-morwen-the-pale-won = Silencio. ¿No sientes qué paz?
rival-morwen-the-pale-lost = Disfruta del rato que te queda. Yo sé esperar.
rival-morwen-the-pale-drew = Ni vida ni muerte. Me resulta familiar.

rival-the-iron-warlord = El Caudillo de Hierro
rival-the-iron-warlord-style = Castiga cada error
rival-the-iron-warlord-start = Ya he visto cómo acaba esto. Empecemos.
rival-the-iron-warlord-took-tower = Esa torre la perdiste hace tres turnos.
rival-the-iron-warlord-lost-tower = Un precio. Los he pagado más altos.
rival-the-iron-warlord-won = De rodillas. Luego levántate y vuelve más fuerte.
rival-the-iron-warlord-lost = Así que el hierro se quiebra. El campo es tuyo.
rival-the-iron-warlord-drew = Sigues en pie. No lo olvidaré.
