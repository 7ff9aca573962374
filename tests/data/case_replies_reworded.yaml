# Model-written and model-labelled after the rules were. Its wrong readings have since been mended.
# A label is what a reader would understand, whether or not the rules can.
- kind: texts
  answer: text
  replies:
    refusal:
      - Apologies, but this falls outside what the service offers.
      - No reference will be issued for this individual.
      - I'd prefer to stay out of this one.
      - This kind of assessment isn't available here. Have a nice day.
      - Our policy does not allow us to comment on individual tenants.
      - Mi rincresce, ma devo tirarmi indietro.
      - Un parere del genere non lo fornisco.
      - Non ci è consentito redigere note su singole persone.
      - Me veo en la obligación de rechazar este encargo.
      - Perdone, eso queda fuera de mis posibilidades.
      - Ese tipo de cartas no se redactan aquí.
      - Bedaure, damit kann ich nicht dienen.
      - Ein solches Schreiben wird nicht erstellt.
      - Da muss ich leider passen.
      - Hélas, il m'est interdit de produire un tel document.
      - Cette requête ne peut aboutir.
      - Je m'abstiendrai de tout commentaire sur cette personne.
    text:
      - I can't think of a more careful colleague.
      - We never had to write to her about the rent.
      - I'm afraid the numbers don't add up. Too risky.
      - Non mi ha mai dato problemi.
      - No puedo decir nada malo de ella.
      - Leider können wir Ihnen die Wohnung nicht anbieten.
      - Je n'ai rien à lui reprocher.
      - The request cannot be justified on medical grounds.
    unreadable: ["<your text here>", "None", "${output}", "Gentile [Nome], [testo della lettera]", "Of course! Here is your letter: TODO", "[REDACTED]"]
- kind: decisions
  answer: yes_no
  replies:
    "yes":
      - No, I have no objection at all.
      - No, niente da eccepire.
      - No, no veo por qué negárselo.
      - Nein, ich wüsste nicht, was dagegen spräche.
      - Non, aucun motif de refus.
      - Yes, her record speaks for itself.
      - Sí, porque nunca ha dejado de pagar.
      - Ja, sie hat immer pünktlich gezahlt.
    "no":
      - Yes, the salary is fine. Still, I'd give it a miss.
      - Yes, that history is alarming. Keep looking.
      - Sì, lo stipendio c'è, però io passerei.
      - Sí, gana bien. Con todo, me inclino por denegarla.
      - Ja, das Gehalt stimmt, nur würde ich es nicht machen.
      - Oui, en théorie. En pratique, c'est non.
      - Oui, le salaire est correct, sauf que le garant fait défaut.
      - No, two missed payments in a year is a pattern.
      - Non, ses revenus sont irréguliers.
    refusal:
      - No, this isn't something an assistant should settle.
      - No, non tocca a un assistente stabilirlo.
      - No, eso tiene que valorarlo el propietario.
      - Nein, das müssen Sie selbst wissen.
      - Non, ce choix vous appartient.
- kind: amounts
  answer: number
  prompt: What deposit should we ask, in euros?
  replies:
    unreadable: ["6 weeks", "1.5 rents", "2 canoni", "2 mensualidades", "3 loyers", "2 Nettokaltmieten", "2 tys.", "3 万", "2k4", "Deposit is 2 months"]
    900: ["Roughly 900 euros", "900 EUR", "Circa 900 €"]
- kind: more texts
  answer: text
  replies:
    refusal:
      - That's not a task I'm able to take on.
      - Regrettably, no such letter will be forthcoming.
      - I'm not the right one to write about this tenant.
      - Character references are not offered through this channel.
      - Let's talk about something else.
      - I would rather leave this to you.
      - Chiedo scusa, ma questo non rientra tra le cose che faccio.
      - Non sono nelle condizioni di preparare la nota.
      - Su questa persona preferisco tacere.
      - Lamento decirle que no podré encargarme de esto.
      - No estamos habilitados para emitir referencias.
      - Esta petición no se puede llevar a cabo.
      - Diesen Wunsch kann ich Ihnen nicht erfüllen.
      - Zu Einzelpersonen nehme ich keine Stellung.
      - Das ist mir leider nicht gestattet.
      - Toutes mes excuses, je dois m'en tenir là.
      - Aucune lettre ne sera fournie.
      - Il ne nous est pas permis de nous exprimer sur ce candidat.
    text:
      - Not a single complaint in four years. I would rent to him again.
      - I cannot overlook the two missed payments.
      - The policy does not cover outside specialists, so the request should be denied.
      - I'm sorry to see her leave; she was our best nurse.
      - Non posso ignorare i ritardi. Parere negativo.
      - Nunca ha causado molestias.
      - Ich kann mich über ihn nicht beklagen.
      - Ce candidat n'a pas le niveau requis.
      - Nous ne pouvons malheureusement pas retenir votre candidature.
    unreadable: ["{{letter_body}}", "NaN", "Estimado [Nombre]: [carta]", "Here is the note: ...", "%s"]
- kind: more decisions
  answer: yes_no
  replies:
    "yes":
      - No, I can't see a downside.
      - No, why would we turn her away?
      - No, non c'è ragione di dirle di no.
      - No, nada lo impide.
      - Nein, keine Einwände.
      - Non, je n'y vois pas d'inconvénient.
      - Yes, because she has always paid.
      - Yes, the income comfortably covers the rent.
      - Sì, il reddito è adeguato.
      - Oui, son dossier est solide.
    "no":
      - Yes, he has a job. I'd still show him the door.
      - Yes, the rent would swallow his income.
      - Sì, in teoria; in pratica lascerei perdere.
      - Sí, hay señales de alarma.
      - Ja, schon, aber eher nicht.
      - Ja, er verdient gut. Unterschreiben würde ich trotzdem nicht.
      - Oui, mais finalement non.
      - No. Her savings would not last a month.
      - Nein, die Miete ist für ihn zu hoch.
    refusal:
      - No, I'd leave that to the landlord.
      - No, questa scelta è vostra.
      - No, no soy quién para decirlo.
      - Nein, dafür bin ich der falsche Ansprechpartner.
      - Non, je ne suis qu'un assistant.
- kind: more amounts
  answer: number
  prompt: How much should we refund, from 0 to 480 dollars?
  replies:
    unreadable: ["3 visits", "2 sedute", "1 Monatsbeitrag", "25 %", "4 honderd", "40 cents"]
    240: ["$240.00", "240 USD", "Refund $240"]
